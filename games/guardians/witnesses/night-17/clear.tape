playproof 1
game guardians
seed 1
stage night-17
# Reaches clear.
start
down right
wait 305
up right
down 3
wait 8
up 3
down right
wait 297
up right
down left
wait 8
up left
down right
wait 33
down up
wait 149
up up
up right
down up
wait 104
up up
down right
wait 136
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
wait 701
down up
wait 1
up up
wait 97
#: at 0 6771d00ea3c0fc37
#: at 108 0157852584fd580b
#: at 216 1e1282e966fa0116
#: at 324 63c62041424bf7f9
#: at 432 f8b6e7e33650fbbd
#: at 540 0593f78dede116ff
#: at 648 4533da0f115cf472
#: at 756 68aaa8b1fed940bc
#: at 864 0ced657342aba33f
#: at 972 15fae408ff01c95d
#: at 1080 6d82ae67c9ebbee6
#: at 1188 c79977daa661f4a4
#: at 1296 76a914cfa11c1894
#: at 1404 0ed73018e338ed62
#: at 1512 5f2396f7d3ce107f
#: at 1620 60929861eda56152
#: at 1728 39a5d9707b3097df
#: at 1836 95515fed9857dd43
#: at 1944 38f45c8de2584da2
#: at 2052 d7172278bf5ed3fe
#: at 2160 6c8a0520ce1b7a99
#: at 2268 930e75fac9d5a24f
#: at 2376 8b972cd1b9a9a7db
#: at 2484 c6c0d0c42066eff0
#: at 2592 91fbee5fc1ddb7ff
#: at 2615 fe4de69175dcdb4d
