playproof 1
game guardians
seed 1
stage night-11
# Reaches bead-1.
start
down right
wait 611
up right
down left
down space
wait 141
up left
up space
down 3
wait 8
up 3
down right
wait 144
down up
wait 40
up up
wait 168
down up
wait 240
up right
wait 10
