playproof 1
game guardians
seed 1
stage night-18
# Reaches bead-3.
start
down 3
wait 8
up 3
down right
down up
wait 224
up up
up right
down up
wait 52
down right
wait 124
up right
up up
down 1
wait 8
up 1
down right
down up
wait 1
up up
wait 884
