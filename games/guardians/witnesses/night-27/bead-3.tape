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
wait 40
up left
down right
down up
wait 8
up right
wait 78
