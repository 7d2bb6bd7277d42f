playproof 1
game guardians
seed 1
stage night-23
# Reaches bead-1.
start
down 3
wait 8
up 3
down right
wait 88
down up
wait 8
up right
wait 184
down right
wait 32
up up
wait 12
