playproof 1
game guardians
seed 1
stage night-27
# Reaches bead-3.
start
down 3
wait 8
up 3
down left
wait 24
up left
down up
wait 88
up up
down left
wait 8
