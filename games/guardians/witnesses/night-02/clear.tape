playproof 1
game guardians
seed 1
stage night-02
# Reaches clear.
start
down right
wait 311
up right
down 2
wait 8
up 2
down right
wait 167
down space
wait 25
up space
down up
wait 78
up up
wait 47
