playproof 1
game guardians
seed 1
stage night-23
# Reaches bead-2.
start
down 3
wait 8
up 3
down left
wait 24
up left
down up
wait 112
down left
wait 32
up left
wait 24
up up
down left
wait 72
up left
down up
wait 32
up up
down left
wait 10
