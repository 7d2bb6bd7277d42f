playproof 1
game raft
seed 1
stage ford
# Reaches across.
start
down right
wait 29
#: at 0 2daca4df29ff3692
#: at 15 632670adea45982a
#: at 29 3933f69d8a0350f8
