playproof 1
game aquaris
seed 1
# Reaches kill.
start
down down
wait 63
up down
down right
down up
wait 136
down space
wait 85
