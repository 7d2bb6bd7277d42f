playproof 1
game guardians
seed 1
stage night-23
# Reaches bead-1.
start
down 3
wait 8
up 3
down right
wait 88
down up
wait 8
up right
wait 184
down right
wait 32
up up
wait 12
#: at 0 730d90013efc618a
#: at 60 3e45f0d42e312c16
#: at 120 3aa15e57234f08b3
#: at 180 815d3f0a8396d841
#: at 240 2cd3523645f141fa
#: at 300 0378a6158bdf9a67
#: at 332 720a045eb1835c1c
