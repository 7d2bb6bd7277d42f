playproof 1
game lift
seed 1
stage tower
# Reaches top.
start
down up
wait 80
