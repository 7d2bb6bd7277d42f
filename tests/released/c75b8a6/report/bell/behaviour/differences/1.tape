# At tick 6, rings was: 6
# and is now: 5
playproof 1
game bell
seed 1
start
down space
up space
wait 1
down space
wait 1
up space
down space
wait 1
up space
down space
up space
wait 1
down space
up space
wait 1
down space
wait 1
#: old expect rings == 6
#: new expect rings == 5
#: old expect best == 6
#: new expect best == 5
snapshot
