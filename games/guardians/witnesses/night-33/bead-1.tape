playproof 1
game guardians
seed 1
stage night-33
# Reaches bead-1.
start
down 2
wait 8
up 2
down left
down space
wait 25
up space
down up
wait 1
up up
wait 55
up left
down right
wait 35
down up
wait 1
up up
wait 71
#: at 0 38b9e33249560837
#: at 60 2c4bcf31f871bc9e
#: at 120 ea6fb3470dcc2b40
#: at 180 4bb62943eda3d213
#: at 196 538d14367fe3ec2d
