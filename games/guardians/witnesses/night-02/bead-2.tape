playproof 1
game guardians
seed 1
stage night-02
# Reaches bead-2.
start
down 3
wait 8
up 3
down right
down up
wait 8
up right
wait 54
#: at 0 8a4e23c5934df41f
#: at 60 4d364bf55b3a2ba8
#: at 70 1f9eb3e5f93d3a35
