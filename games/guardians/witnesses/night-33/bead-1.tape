playproof 1
game guardians
seed 1
stage night-33
# Reaches bead-1.
start
down 2
wait 8
up 2
down left
down space
wait 25
up space
down up
wait 1
up up
wait 55
up left
down right
wait 35
down up
wait 1
up up
wait 71
