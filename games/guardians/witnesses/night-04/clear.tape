playproof 1
game guardians
seed 1
stage night-04
# Reaches clear.
start
down right
down up
wait 1
up up
wait 272
up right
down 2
wait 8
up 2
down right
wait 167
down space
wait 25
up right
up space
down 1
wait 8
up 1
down right
wait 130
up right
down 2
wait 8
up 2
down right
down up
wait 162
up up
wait 55
up right
down 3
wait 8
up 3
down right
wait 112
down up
wait 240
up right
up up
down 1
wait 8
up 1
down right
wait 26
down up
wait 196
up up
wait 78
#: at 0 eae06cdfd1314646
#: at 62 cdb81b8e28c9b2fb
#: at 124 15c8e2124d80f6e1
#: at 186 e70e05d6c8f8d7ae
#: at 248 976716508e8c48e0
#: at 310 39c16c2c653eccad
#: at 372 1bda38b7d97d5840
#: at 434 0f7bf7a182b92d0a
#: at 496 9a4a473d62eb362a
#: at 558 9ab90fe3f4fe415d
#: at 620 d7fa7ae259efe8e5
#: at 682 ecde62a983116b3f
#: at 744 a6fd5e70e62d8f74
#: at 806 0bd02a36804a518f
#: at 868 65025ce58098132b
#: at 930 02a8083f5d955f01
#: at 992 f1feee3e60eba986
#: at 1054 96a31d85ed1e57d1
#: at 1116 6735383954880aa7
#: at 1178 da4ff883e4402d77
#: at 1240 2944c54716fb1824
#: at 1302 cc62b12237bea384
#: at 1364 531b5da27478fee8
#: at 1426 194e27c3b245c6fe
#: at 1488 7a439df41985dbe3
#: at 1504 54eaa119c24592e0
