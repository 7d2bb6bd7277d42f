playproof 1
game guardians
seed 1
stage night-32
# Reaches bead-3.
start
down 3
wait 8
up 3
down right
wait 136
down up
wait 91
up right
wait 24
down right
wait 24
up up
wait 24
down down
wait 16
up right
wait 26
up down
down right
wait 69
