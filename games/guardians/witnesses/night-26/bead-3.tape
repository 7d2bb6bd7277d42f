playproof 1
game guardians
seed 1
stage night-26
# Reaches bead-3.
start
down 2
wait 8
up 2
down right
down space
wait 26
up space
down space
wait 25
up space
down up
wait 1
up up
wait 78
#: at 0 66b7ca66dd03b870
#: at 60 e5d19ec171ad99dd
#: at 120 75a50c167489fce2
#: at 138 3b202488d4d24147
