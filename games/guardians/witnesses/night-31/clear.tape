playproof 1
game guardians
seed 1
stage night-31
# Reaches clear.
start
down right
down up
wait 196
up up
wait 116
up right
down 2
wait 8
up 2
down right
wait 14
down up
wait 1
up up
wait 108
up right
down 1
wait 8
up 1
down left
wait 64
up left
down 3
wait 8
up 3
down right
wait 9
up right
down up
wait 24
down right
wait 32
up right
wait 144
down left
wait 32
up up
wait 120
up left
down right
wait 128
up right
down 1
wait 8
up 1
down right
wait 64
up right
down 2
wait 8
up 2
down right
wait 14
up right
down 1
wait 8
up 1
down right
wait 247
up right
down 3
wait 8
up 3
down right
wait 280
up right
down up
wait 66
down right
wait 88
up up
wait 16
up right
down up
wait 32
up up
down left
wait 104
up left
down 2
wait 8
up 2
down left
wait 14
up left
down 3
wait 8
up 3
down right
wait 48
up right
down left
down down
wait 44
up left
wait 120
up down
down left
wait 48
up left
down left
down up
wait 112
up left
up up
down left
wait 24
up left
down up
wait 56
up up
down left
wait 72
up left
down up
wait 32
up up
down left
wait 24
up left
down up
wait 32
up up
down left
wait 24
up left
down up
wait 97
up up
down left
wait 24
up left
down down
wait 24
up down
down 2
wait 8
up 2
down right
wait 14
up right
down 1
wait 8
up 1
down right
wait 156
down up
wait 1
up up
wait 207
up right
down 2
wait 8
up 2
down right
wait 90
down space
wait 25
up space
down up
wait 1
up up
wait 76
down space
wait 25
up right
up space
down 3
wait 8
up 3
down right
wait 264
up right
down up
wait 32
up up
down right
wait 24
up right
down up
wait 32
up up
down right
wait 24
down up
wait 32
up up
wait 96
up right
down up
wait 32
up up
down right
wait 24
up right
down up
wait 32
up up
down right
wait 72
up right
down up
wait 32
up up
down right
wait 24
up right
down up
wait 32
up up
down right
wait 119
#: at 0 cf8519f9c85963eb
#: at 177 99ec9bfcbdcb169d
#: at 354 d8cd19fe0ddfeb8f
#: at 531 64d0b201a96ecb64
#: at 708 dde01a44c9111c9f
#: at 885 d7b31ac5505a644a
#: at 1062 4b8d6279599d4dc2
#: at 1239 710bdd5f6ebe2ee4
#: at 1416 9cc334aaa5166851
#: at 1593 8daaaa930c0802fd
#: at 1770 dfee415fbec71d63
#: at 1947 3d9fff9c81da9893
#: at 2124 71110082b553e289
#: at 2301 038558c9373ff35f
#: at 2478 0a653da6d55700a2
#: at 2655 a6cf766ab1534f61
#: at 2832 9d1c60fb3414b27a
#: at 3009 2b8389a0df0e5214
#: at 3186 9c08eb2ec2437be0
#: at 3363 7ff69f77a91ba281
#: at 3540 c634dbb74dbc834f
#: at 3717 374a7f0bb103b5aa
#: at 3894 fdfbd65a3718b3b0
#: at 4071 a89ae8ff05151712
#: at 4248 6a9b0e362787200a
#: at 4264 37b88f43b1821dfc
