playproof 1
game lift
seed 1
stage tower
# Reaches half.
start
down up
wait 41
