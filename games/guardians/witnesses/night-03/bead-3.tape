playproof 1
game guardians
seed 1
stage night-03
# Reaches bead-3.
start
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 41
down space
wait 61
up space
down up
wait 84
up up
wait 147
