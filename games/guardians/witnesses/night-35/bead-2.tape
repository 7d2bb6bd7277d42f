playproof 1
game guardians
seed 1
stage night-35
# Reaches bead-2.
start
down right
wait 506
up right
down 3
wait 8
up 3
down left
wait 22
up left
down right
down up
wait 2
up right
wait 88
down left
wait 33
up up
wait 16
down up
wait 48
up left
up up
down 1
wait 8
up 1
down right
down up
wait 1
up up
wait 337
up right
down 2
wait 8
up 2
down right
wait 202
down up
wait 1
up up
wait 61
down space
wait 57
up space
down up
wait 162
up up
wait 83
down space
wait 25
up space
down up
wait 85
up up
wait 111
up right
down left
wait 161
up left
down 3
wait 8
up 3
down right
wait 471
down up
wait 32
up up
wait 24
down up
wait 32
up up
wait 48
up right
down up
wait 32
up up
down right
wait 240
down up
wait 14
up up
wait 246
down up
wait 248
up up
wait 69
#: at 0 56c73f8a5f67ccc3
#: at 145 5b186cb826313547
#: at 290 1d6abc475d224958
#: at 435 1315b05d17a69f5d
#: at 580 b59decc4e33b42a4
#: at 725 308779236d0705ff
#: at 870 dd628f130e68dcf4
#: at 1015 f9e0f5be548da747
#: at 1160 5c244bb33f916908
#: at 1305 d824232a397dd11e
#: at 1450 acecc72f4f7eec85
#: at 1595 3a73c605d9a57dcc
#: at 1740 749ffef55d52fb7f
#: at 1885 c886bb65f4dfeca6
#: at 2030 a5bb5c0194395f60
#: at 2175 77916d93da68537c
#: at 2320 c4ab33f8d2c9bab2
#: at 2465 925e68c580e4d643
#: at 2610 0442a6f1edfa8fc7
#: at 2755 c88aea0b36dc6a8d
#: at 2900 65a7463957a6d03d
#: at 3045 8d5911eee139ad9b
#: at 3190 e3ee068c3b1409db
#: at 3335 6dbbac52d63e8da1
#: at 3480 1f9c298580c6ef8e
#: at 3489 4e49621a6a32671f
