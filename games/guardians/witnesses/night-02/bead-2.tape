playproof 1
game guardians
seed 1
stage night-02
# Reaches bead-2.
start
down 3
wait 8
up 3
down right
down up
wait 8
up right
wait 54
