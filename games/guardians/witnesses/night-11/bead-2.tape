playproof 1
game guardians
seed 1
stage night-11
# Reaches bead-2.
start
down 2
wait 8
up 2
down right
down space
wait 25
up space
down up
wait 57
up up
wait 12
#: at 0 8c0b584bbc6fbecc
#: at 60 1f5bbbcf1722ecd9
#: at 102 306093b546eee37a
