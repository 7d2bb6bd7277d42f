playproof 1
game guardians
seed 1
stage night-04
# Reaches bead-2.
start
down 3
wait 8
up 3
down right
wait 40
down up
wait 32
up right
wait 85
#: at 0 eae06cdfd1314646
#: at 60 7598bfd57e696adf
#: at 120 f162ce48864f0e11
#: at 165 51cd8b23ebdb89a6
