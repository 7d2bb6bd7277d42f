playproof 1
game guardians
seed 1
stage night-08
# Reaches bead-1.
start
down 3
wait 8
up 3
down right
down up
wait 272
up up
wait 103
