playproof 1
game guardians
seed 1
stage night-06
# Reaches bead-2.
start
down 3
wait 8
up 3
down right
down up
wait 38
up right
wait 96
down right
wait 32
up up
wait 64
up right
down 1
wait 8
up 1
down right
down up
wait 780
up right
up up
down 2
wait 8
up 2
down right
down space
wait 24
up right
up space
down left
wait 17
up left
down up
wait 57
up up
wait 55
down left
wait 9
up left
down right
down up
wait 1
up up
wait 69
up right
down left
wait 28
up left
down right
down up
wait 226
up up
wait 21
up right
down right
down space
wait 25
up right
up space
down left
wait 21
up left
down 1
wait 8
up 1
down right
wait 767
up right
down 3
wait 8
up 3
down right
wait 272
down up
wait 25
up right
wait 24
up up
down right
wait 48
up right
down up
wait 64
up up
down right
wait 232
down up
wait 32
up right
wait 37
#: at 0 693a0a2a281977b8
#: at 129 44fd19bf0c2b00a0
#: at 258 b0b880979b4b8841
#: at 387 c552e269edde503c
#: at 516 6112cd5f4767b3bf
#: at 645 06f7328f9b8a3eb3
#: at 774 c1a28436ecb29a48
#: at 903 952480f868452ac1
#: at 1032 20181232b2d1836f
#: at 1161 488f6b2b2c88ef2b
#: at 1290 4021cd72e984ab63
#: at 1419 650c9450bcb5ed30
#: at 1548 4a420eb25b2a37c5
#: at 1677 ed0c5857bcc2dfd3
#: at 1806 b753ab046b080636
#: at 1935 91aa001a59190248
#: at 2064 a4b550940a757b34
#: at 2193 9382ede344cc79a6
#: at 2322 d0402b4748fef09a
#: at 2451 9607cf7ae2c4b4a3
#: at 2580 ae360e5d4561e2c0
#: at 2709 10f11f8726031b66
#: at 2838 040e38f2b8f3a8f6
#: at 2967 d14d5f5c91bc28d0
#: at 3096 67bf82e4c9147bc0
#: at 3104 24bc41420b705dbc
