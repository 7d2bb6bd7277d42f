playproof 1
game guardians
seed 1
stage night-30
# Reaches bead-2.
start
down right
down up
wait 430
up up
wait 15
