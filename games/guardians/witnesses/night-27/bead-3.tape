playproof 1
game guardians
seed 1
stage night-27
# Reaches bead-3.
start
down 3
wait 8
up 3
down left
wait 24
up left
down up
wait 88
up up
down left
wait 8
#: at 0 85239614c9d3fc13
#: at 60 ed741e167e1f7ee7
#: at 120 8ac2bd4bac8f7ff8
#: at 128 ffd66b6e8e23c146
