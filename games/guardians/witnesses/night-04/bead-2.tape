playproof 1
game guardians
seed 1
stage night-04
# Reaches bead-2.
start
down 3
wait 8
up 3
down right
wait 40
down up
wait 32
up right
wait 85
