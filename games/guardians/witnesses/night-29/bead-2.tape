playproof 1
game guardians
seed 1
stage night-29
# Reaches bead-2.
start
down 2
wait 8
up 2
down right
down space
wait 25
up space
down up
wait 288
up up
wait 76
down space
wait 25
up space
down space
wait 23
