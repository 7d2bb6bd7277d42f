playproof 1
game guardians
seed 1
stage night-20
# Reaches bead-2.
start
down right
down up
wait 430
up up
wait 64
up right
down 3
wait 8
up 3
down right
wait 72
down up
wait 24
up up
wait 64
down up
wait 202
