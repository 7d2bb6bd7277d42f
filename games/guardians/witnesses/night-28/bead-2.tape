playproof 1
game guardians
seed 1
stage night-28
# Reaches bead-2.
start
down 3
wait 8
up 3
down left
wait 40
up left
down up
wait 88
down left
wait 72
up left
up up
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 167
up right
wait 83
