# Two shots of every stage.
game starter
size 640 360
start
shot {stage}-opening
down right space
until velocity.y < 0 within 1s
wait 20
shot {stage}-jump
