playproof 1
# The player in the middle of the sea, with the gem and the enemy in sight.
game aquaris
size 640 360
wait 1
expect gems == 0
expect enemy.hp == 3
shot opening
