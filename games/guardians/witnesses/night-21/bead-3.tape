playproof 1
game guardians
seed 1
stage night-21
# Reaches bead-3.
start
down right
wait 233
down up
wait 1
up up
wait 19
