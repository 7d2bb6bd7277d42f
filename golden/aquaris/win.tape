playproof 1
# The banner, once the gem is held and the enemy is dead.
game aquaris
size 640 360
down up right
wait 60
up up right
down space
until enemy.hp == 0 within 2s
up space
down down left
until won == true within 4s
shot win
lang ko
shot win-ko
