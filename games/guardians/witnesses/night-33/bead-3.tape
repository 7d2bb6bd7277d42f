playproof 1
game guardians
seed 1
stage night-33
# Reaches bead-3.
start
down 2
wait 8
up 2
down left
down space
wait 32
up space
down up
wait 1
up up
wait 55
up left
down right
down space
wait 137
up right
up space
down right
down up
wait 200
up up
down space
wait 70
up space
down up
wait 1
up up
wait 90
down space
wait 25
up space
down up
wait 1
up up
wait 91
#: at 0 38b9e33249560837
#: at 60 7ddf4885187faf0c
#: at 120 1c513d2af836d4c0
#: at 180 5727409b2fc4a3f7
#: at 240 c550cbb607c9dcec
#: at 300 b8da2246be1a5263
#: at 360 9a6c09f3d5ce768e
#: at 420 67506494a3e9ec17
#: at 480 3ce9cd301c70d5cc
#: at 540 7cf2fe192f47e790
#: at 600 b09a3c8a2d2513e4
#: at 660 a444703c15f3de1a
#: at 711 a5344bb266c3ed52
