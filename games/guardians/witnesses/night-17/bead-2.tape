playproof 1
game guardians
seed 1
stage night-17
# Reaches bead-2.
start
down right
wait 305
up right
down 3
wait 8
up 3
down right
wait 298
up right
down left
wait 8
up left
down right
wait 32
down up
wait 407
up right
up up
down right
wait 32
up right
down 2
wait 8
up 2
down right
down space
wait 25
up space
wait 167
up right
down 1
wait 8
up 1
down right
down up
wait 248
up up
wait 64
up right
down 2
wait 8
up 2
down right
down up
wait 85
up up
wait 76
up right
down 1
wait 8
up 1
down right
wait 13
down up
wait 66
up up
wait 402
up right
down 3
wait 8
up 3
down right
wait 79
up right
down down
wait 19
up down
down right
wait 48
down up
wait 32
up up
wait 96
up right
down down
wait 30
up down
down right
wait 96
down up
wait 32
up right
wait 61
#: at 0 6771d00ea3c0fc37
#: at 115 f516617dcd5d8ab1
#: at 230 a647ad85dc942d4b
#: at 345 97660d63c24cbd73
#: at 460 4b849855ba4893a8
#: at 575 4c9da5a339ce73d0
#: at 690 d08c765c4346c9d2
#: at 805 e864fb7f06bda0bf
#: at 920 f7520ca6fb2cf71b
#: at 1035 156ef3369a3eb4f9
#: at 1150 dc4c5d292df666e2
#: at 1265 e20ee5aad008bd44
#: at 1380 65d88c70d51277bc
#: at 1495 9956ac54395d40f3
#: at 1610 0f4e0e84c06636f5
#: at 1725 29e16f6d406ca28a
#: at 1840 8fa75aa2d7d32569
#: at 1955 c6d2987927d6eec2
#: at 2070 9ea4bece88f67e82
#: at 2185 81b054e11f74b71c
#: at 2300 79b8ed635491ee08
#: at 2415 fa75cec89ff4fc2d
#: at 2530 8cc8af162985b1d4
#: at 2645 7c00b47d3cf94987
#: at 2760 2c4038d40567b4e9
#: at 2769 3b990aac3a7ac3af
