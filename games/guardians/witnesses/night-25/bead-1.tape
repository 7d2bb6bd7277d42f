playproof 1
game guardians
seed 1
stage night-25
# Reaches bead-1.
start
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 46
down space
wait 25
up right
up space
down left
wait 14
down up
wait 1
up up
wait 48
up left
down right
down space
wait 25
up right
up space
wait 14
down left
down up
wait 57
up up
wait 34
down space
wait 25
up left
up space
down 3
wait 8
up 3
down right
down up
wait 32
up right
wait 72
down right
wait 240
up up
wait 72
up right
down space
wait 2
up space
down 1
wait 8
up 1
down right
wait 772
up right
down 3
wait 8
up 3
down right
wait 168
up right
down down
wait 128
up down
down right
wait 128
up right
down left
down up
wait 16
up left
up up
down left
wait 72
up left
down left
down up
wait 96
up left
down right
wait 192
up up
wait 216
down up
wait 84
#: at 0 9c4f875c676e1bc6
#: at 108 9cff6c376ac5dad4
#: at 216 14b3b7d1c2c56da9
#: at 324 c6997970381a8484
#: at 432 d8f6dce291925e65
#: at 540 bfd47612d0642e9a
#: at 648 bea6d5b12b2cc448
#: at 756 14846773e2f20023
#: at 864 565c07f4d5f20a59
#: at 972 0fcc62b1ae857058
#: at 1080 6966d79a65f5b85a
#: at 1188 3ab9a722c6df072d
#: at 1296 3c845ed3370a4c39
#: at 1404 9ae4114c09e048d3
#: at 1512 cb10d0af2a04ffc1
#: at 1620 d1ac9772b5c403fc
#: at 1728 c7630affbfa67ce5
#: at 1836 eb50896107a7986f
#: at 1944 b04a3a8b9e00ed8c
#: at 2052 f1a8f926ccc193c3
#: at 2160 9bf5561171757c31
#: at 2268 92f1754afdf44981
#: at 2376 4996724c0157e356
#: at 2484 6c19c0d4cef8395b
#: at 2592 c658b9eba9099a75
#: at 2612 0a23250c83846840
