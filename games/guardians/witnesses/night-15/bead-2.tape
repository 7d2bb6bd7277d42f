playproof 1
game guardians
seed 1
stage night-15
# Reaches bead-2.
start
down 3
wait 8
up 3
down right
wait 40
up right
down up
wait 192
up up
down right
wait 40
up right
down down
wait 12
