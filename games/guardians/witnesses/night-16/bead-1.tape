playproof 1
game guardians
seed 1
stage night-16
# Reaches bead-1.
start
down 3
wait 8
up 3
down right
down up
wait 16
up right
wait 72
#: at 0 eae06cdfd1314646
#: at 60 95c38cc366b4ce3f
#: at 96 2dba4d9a548ebbe1
