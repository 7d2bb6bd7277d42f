playproof 1
# A shot on its way to the enemy, which has been hit once and is closing in.
game aquaris
size 640 360
down up right
wait 60
up up right
down space
until enemy.hp == 2 within 1s
wait 10
expect shots.length == 1
shot fight
