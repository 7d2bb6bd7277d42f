playproof 1
game guardians
seed 1
stage night-01
# Reaches bead-2.
start
down right
wait 143
down up
wait 12
up up
wait 10
