playproof 1
game guardians
seed 1
stage night-01
# Reaches bead-3.
start
down 3
wait 8
up 3
down right
down up
wait 200
up right
up up
down right
wait 408
down up
wait 16
