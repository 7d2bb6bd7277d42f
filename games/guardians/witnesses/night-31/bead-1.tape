playproof 1
game guardians
seed 1
stage night-31
# Reaches bead-1.
start
down 2
wait 8
up 2
down right
wait 14
down up
wait 1
up up
wait 108
up right
down 3
wait 8
up 3
down up
wait 24
down right
wait 37
up right
wait 120
up up
down left
wait 8
up left
down up
wait 72
down left
wait 32
up up
wait 28
#: at 0 cf8519f9c85963eb
#: at 60 36140d043995b386
#: at 120 ff3e0391b6756ae3
#: at 180 83e57f6574979c10
#: at 240 920d509a8dabc1df
#: at 300 6097ca1114f9895b
#: at 360 37bd378e4b6f05f7
#: at 420 0a7a3ab7aa0db46c
#: at 460 6ecd9477a663d86b
