playproof 1
game guardians
seed 1
stage night-13
# Reaches clear.
start
down right
wait 233
up right
down 2
wait 8
up 2
down right
wait 20
up right
down up
wait 1
up up
down 3
wait 8
up 3
down right
wait 16
down up
wait 32
up right
wait 96
down right
wait 32
up right
wait 36
down left
wait 40
up up
wait 88
up left
down right
wait 78
up right
down 1
wait 8
up 1
down right
wait 442
down up
wait 1
up up
wait 90
down up
wait 248
up up
wait 64
up right
down 2
wait 8
up 2
down right
wait 178
down space
wait 78
up space
down up
wait 239
up up
wait 76
up right
down 3
wait 8
up 3
down right
wait 136
up right
down down
wait 40
down right
wait 32
up down
wait 216
down up
wait 32
up up
wait 48
down up
wait 24
up right
wait 135
#: at 0 17cc86e38707fdde
#: at 116 6ef388b1866835da
#: at 232 45d8d6cf9a0d352f
#: at 348 8d426584dad4a6a7
#: at 464 2709aa0abeb96143
#: at 580 16de2e2f2f3d715d
#: at 696 4963373c4f9e7e1c
#: at 812 9c0a7e7fda5f0ce1
#: at 928 4797850cfb3f46ae
#: at 1044 e6548b5b615a5794
#: at 1160 fb352dc63531936b
#: at 1276 8befa40557abbc2c
#: at 1392 b16754ecd6bfba57
#: at 1508 98498397298b8e80
#: at 1624 abffd5c7cd9f246b
#: at 1740 1284be542b2a2e56
#: at 1856 4c4d519ec15d29cb
#: at 1972 f92ce860ed60096a
#: at 2088 fa662e82e0d7626f
#: at 2204 e45b6521ca88fbbf
#: at 2320 51ac9e4387bdcb95
#: at 2436 702c7ded88647111
#: at 2552 da1564b81a12a720
#: at 2668 ad8fc99d67fb51d5
#: at 2784 f0fc1e39e1b578e7
#: at 2791 bcf1356018c5f644
