playproof 1
game guardians
seed 1
stage night-29
# Reaches bead-1.
start
down right
down up
wait 378
up up
wait 27
