playproof 1
game guardians
seed 1
stage night-24
# Reaches bead-2.
start
down 2
wait 8
up 2
down right
down up
wait 417
up up
wait 55
down space
wait 73
