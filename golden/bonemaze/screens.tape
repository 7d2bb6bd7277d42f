playproof 1
# The title over its demo, the choice of hero, a pause, a defeat and a victory.
#: sizes 640x360 360x640
#: langs en ko
game bonemaze
size 640 360
wait 3s
expect screen == title
shot title
tap enter
tap right
wait 30
expect screen == heroes
shot heroes
tap enter
wait 1s
tap escape
expect paused == true
shot paused
tap escape
until screen == result within 300s
wait 1s
shot result
tap enter
tap enter
cheat give ember
cheat give ward
cheat goto 3 7
cheat boss-hp 0
until screen == victory within 5s
wait 1s
shot victory
