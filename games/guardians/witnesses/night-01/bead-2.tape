playproof 1
game guardians
seed 1
stage night-01
# Reaches bead-2.
start
down right
wait 143
down up
wait 12
up up
wait 10
#: at 0 821a7d31c988eb23
#: at 60 99945975ba3a3340
#: at 120 b253250c9f233b9f
#: at 165 4cb0856ac361a130
