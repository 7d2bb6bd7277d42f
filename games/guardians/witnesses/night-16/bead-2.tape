playproof 1
game guardians
seed 1
stage night-16
# Reaches bead-2.
start
down right
wait 415
up right
down 2
wait 8
up 2
down right
down space
wait 193
up space
down up
wait 78
up up
wait 141
