playproof 1
game guardians
seed 1
stage night-28
# Reaches bead-1.
start
down 3
wait 8
up 3
down left
wait 46
up left
down up
wait 94
down left
wait 33
up up
wait 15
up left
down 2
wait 8
up 2
down right
down space
wait 33
up space
down space
wait 183
up right
up space
down 1
wait 8
up 1
down right
wait 415
up right
down 3
wait 8
up 3
down right
wait 216
down up
wait 72
up right
wait 30
down right
wait 10
up right
down left
wait 24
up left
up up
down space
wait 2
up space
down right
wait 15
down up
wait 32
up up
wait 64
up right
down 2
wait 8
up 2
down left
down up
wait 1
up left
up up
down right
down space
wait 25
up space
down up
wait 85
up right
up up
wait 65
#: at 0 441fdf0adc8a2cb5
#: at 62 a26cb7d5adf5075e
#: at 124 24e0bb63262c1111
#: at 186 3fcb9160607dcc54
#: at 248 136c9b73b9198eb0
#: at 310 cbc73421f0e148d1
#: at 372 0f6901821f8f51bb
#: at 434 08256ec9cfd3b83a
#: at 496 b945fa133eceb287
#: at 558 674f4d8d51918063
#: at 620 ff6d2064de2f84f9
#: at 682 3adc093ad65a0c53
#: at 744 cbee762699d20b5f
#: at 806 8bbbfb4b28462f1d
#: at 868 8cddd7b20cc1cf9d
#: at 930 8e804d59264efec9
#: at 992 4528dbc7a986c0c1
#: at 1054 136bdbd3fda37039
#: at 1116 8c9e3876b85a4795
#: at 1178 5a8586c9b67b6533
#: at 1240 504d3ce8c1e342fb
#: at 1302 cd333620fe1398a6
#: at 1364 866306ec6bad354e
#: at 1426 0b0fab1003b7c784
#: at 1488 58473f55c93d9d85
#: at 1500 893aa31b110eda60
