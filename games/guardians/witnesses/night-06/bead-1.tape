playproof 1
game guardians
seed 1
stage night-06
# Reaches bead-1.
start
down 3
wait 8
up 3
down right
wait 16
down up
wait 32
up right
wait 96
down right
wait 32
up up
wait 64
up right
down 2
wait 8
up 2
down right
down space
wait 109
up space
down space
wait 173
up right
up space
down 3
wait 8
up 3
down right
wait 224
up right
down left
down up
wait 32
up left
wait 24
up up
down right
wait 8
down up
wait 38
#: at 0 693a0a2a281977b8
#: at 60 3f1187cef91d25ea
#: at 120 e000ef5a5456ddbc
#: at 180 345a930daf5e7556
#: at 240 2a8c3b15fa147993
#: at 300 490cffa6fb1b9db2
#: at 360 13390807a1051c52
#: at 420 b7c4a07b80ddd32f
#: at 480 0c12a9ca5d897d52
#: at 540 3d4f6d6842143280
#: at 600 94cb220d31bd8562
#: at 660 d336132937be7cf5
#: at 720 4bc38e5687f53658
#: at 780 2ddd16ac87a1982f
#: at 840 346b2f7a810b749c
#: at 872 7c6785cb446042c8
