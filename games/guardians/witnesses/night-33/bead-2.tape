playproof 1
game guardians
seed 1
stage night-33
# Reaches bead-2.
start
down 2
wait 8
up 2
down left
down space
wait 33
up space
down up
wait 1
up up
wait 56
up left
down right
down space
wait 25
up right
up space
wait 21
down left
wait 14
up left
down right
wait 7
up right
down right
down space
wait 25
up right
up space
down left
wait 21
up left
down right
down up
wait 85
up up
wait 90
up right
down up
wait 1
up up
wait 20
down right
down space
wait 27
up right
up space
down left
wait 21
up left
down right
wait 30
down up
wait 1
up up
wait 41
down space
wait 35
#: at 0 38b9e33249560837
#: at 60 ffcb7811f0caee59
#: at 120 475f4bfdc665dfd0
#: at 180 ae2660a34a3c9c88
#: at 240 b001de2785075f93
#: at 300 6e041b3bbeaf0bb1
#: at 360 1ee93edbe2d49f80
#: at 420 6ae22b9f4c47aa6b
#: at 480 5e64bd3e734b6f87
#: at 540 2a25d72c27ca6392
#: at 562 1c80e970d3d9b239
