playproof 1
game guardians
seed 1
stage night-09
# Reaches bead-1.
start
down 3
wait 8
up 3
down right
wait 64
down up
wait 32
up up
wait 72
down up
wait 40
up right
wait 24
up up
down right
wait 168
down up
wait 32
up right
wait 24
down right
wait 119
#: at 0 281d47a1313d2032
#: at 60 54ad056ddf26427e
#: at 120 b2a488921995f4e6
#: at 180 3fe17bcdf980f655
#: at 240 6be1946eb447854c
#: at 300 67f90acfe0827a3d
#: at 360 4eb7a71f62d64226
#: at 420 fc0400ffce5c479c
#: at 480 1316cef14f45413d
#: at 540 07d3d4b3399fcd07
#: at 583 b33d6c017cca43ac
