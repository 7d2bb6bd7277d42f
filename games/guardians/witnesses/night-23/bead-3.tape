playproof 1
game guardians
seed 1
stage night-23
# Reaches bead-3.
start
down 2
wait 8
up 2
down left
down up
wait 162
up up
wait 34
down space
wait 25
up left
up space
down 3
wait 8
up 3
down left
wait 207
up left
down up
wait 16
down left
wait 32
up left
wait 120
up up
down left
wait 24
down up
wait 40
up up
wait 96
up left
down right
down down
wait 24
up right
up down
down space
wait 2
up space
down right
wait 480
down up
wait 32
up right
wait 72
down right
wait 32
up up
wait 136
up right
down down
wait 36
up down
down right
wait 48
up right
down up
wait 32
down right
wait 32
up up
wait 4
#: at 0 730d90013efc618a
#: at 70 c03f111fb7df3977
#: at 140 c085c462b8550433
#: at 210 bd21775691c8d77f
#: at 280 3baba083c43f06d6
#: at 350 d898d0020bf830d1
#: at 420 b0baba0a1e2d6b68
#: at 490 712955f1edf4209b
#: at 560 1c0237fa80978b0b
#: at 630 5d85df1f8f38817c
#: at 700 f50424cf9141c770
#: at 770 3ba92e45ddf5db01
#: at 840 4b405e38859b50f5
#: at 910 19a0e2f80e21ef3d
#: at 980 9d93ba106fe78520
#: at 1050 f78d3b199a71115c
#: at 1120 8d690aef01765666
#: at 1190 c9985d30d87d39fb
#: at 1260 a673360a57866b02
#: at 1330 2db7c72dc94cd7df
#: at 1400 46f28742875a36ca
#: at 1470 93ca3c8451920584
#: at 1540 d840b4ffeb1c65f1
#: at 1610 8cdb4d13928c4036
#: at 1680 f9a6f70fef1e1e94
#: at 1702 175c0c86e530cb5f
