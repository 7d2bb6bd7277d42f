playproof 1
game guardians
seed 1
stage night-23
# Reaches bead-2.
start
down 3
wait 8
up 3
down left
wait 24
up left
down up
wait 112
down left
wait 32
up left
wait 24
up up
down left
wait 72
up left
down up
wait 32
up up
down left
wait 10
#: at 0 730d90013efc618a
#: at 60 051c2bf9f11a7ccf
#: at 120 409f15da88d696a2
#: at 180 0c481c5fce8722f6
#: at 240 9b83b8d24b85643c
#: at 300 a4c0a44f3d2246b2
#: at 314 ed98fb672142af58
