playproof 1
game guardians
seed 1
stage night-09
# Reaches bead-1.
start
down 3
wait 8
up 3
down right
wait 64
down up
wait 32
up up
wait 72
down up
wait 40
up right
wait 24
up up
down right
wait 168
down up
wait 32
up right
wait 24
down right
wait 119
