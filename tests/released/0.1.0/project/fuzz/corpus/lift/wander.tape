playproof 1
game lift
seed 1
stage tower
start
down up
wait 22
