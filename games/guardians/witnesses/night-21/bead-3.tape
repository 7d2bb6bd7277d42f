playproof 1
game guardians
seed 1
stage night-21
# Reaches bead-3.
start
down right
wait 233
down up
wait 1
up up
wait 19
#: at 0 5561d483cf9a4c45
#: at 60 47f53834c62d9a5c
#: at 120 0b075399c805d9a2
#: at 180 2f34c31d8965f5a6
#: at 240 efe2a37780aaa279
#: at 253 5a39febe59f7d9b8
