playproof 1
game guardians
seed 1
stage night-33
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
wait 72
down right
wait 32
up up
wait 152
up right
down down
wait 40
up down
down right
wait 48
down up
wait 74
