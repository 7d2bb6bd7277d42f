# Expected the invariant under-the-roof to hold
playproof 1
game lift
seed 1
stage tower
finding invariant/under-the-roof
start
down up
wait 40
checkpoint 2b5479dbed01279b
wait 41
