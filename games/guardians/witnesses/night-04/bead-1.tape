playproof 1
game guardians
seed 1
stage night-04
# Reaches bead-1.
start
down right
wait 272
up right
down 3
wait 8
up 3
down right
wait 292
up right
down up
wait 24
down right
wait 208
