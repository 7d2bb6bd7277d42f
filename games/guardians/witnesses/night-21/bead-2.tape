playproof 1
game guardians
seed 1
stage night-21
# Reaches bead-2.
start
down right
wait 415
up right
down 2
wait 8
up 2
down right
wait 350
down up
wait 134
up right
up up
down left
wait 55
up left
down right
down up
wait 1
up up
wait 63
