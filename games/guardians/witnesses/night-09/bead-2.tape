playproof 1
game guardians
seed 1
stage night-09
# Reaches bead-2.
start
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 98
down up
wait 141
up right
up up
down left
wait 12
