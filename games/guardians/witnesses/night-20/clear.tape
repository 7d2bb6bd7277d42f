playproof 1
game guardians
seed 1
stage night-20
# Reaches clear.
start
down right
wait 318
up right
down left
down space
wait 3
up left
up space
down right
wait 39
down up
wait 1
up up
wait 129
up right
down left
wait 39
up left
down right
down space
wait 130
up right
up space
down 2
wait 8
up 2
down right
wait 35
down up
wait 207
up up
down space
wait 145
up space
down up
wait 157
up right
up up
down 3
wait 8
up 3
down right
wait 23
down up
wait 8
up right
wait 136
down left
wait 16
up left
up up
down left
wait 95
#: at 0 0c69ac56845b8b55
#: at 62 a36ee9bffc5750a8
#: at 124 5f303ed774b88e45
#: at 186 32bb5e9fb650141b
#: at 248 cd0578dabf871cb3
#: at 310 76f5ed1e864c71a2
#: at 372 91ea26a0b19a390a
#: at 434 4b40774e346537e9
#: at 496 9c58077a11a4a04d
#: at 558 01d5d2460e679c3d
#: at 620 fa7b47f742d9ae1a
#: at 682 b20350f8b4a86594
#: at 744 aa28a8565f643c76
#: at 806 51a823accae49d8a
#: at 868 f591c6a40201e50e
#: at 930 2d063f810ef3bd67
#: at 992 8b50cb00f4cdf9db
#: at 1054 f82362e40a33685c
#: at 1116 f6d080eae625fe25
#: at 1178 6f9be21f5e38afb7
#: at 1240 44f12ca64b8a86bb
#: at 1302 a679ef59d942f24a
#: at 1364 4962a24cd4ee728f
#: at 1426 2f8dd5a13bb61a69
#: at 1488 95b4b82bdf75123e
#: at 1497 68858880b269c429
