playproof 1
game lift
seed 1
stage tower
# A designer's route to top.
start
wait 5
down up
wait 80
