playproof 1
# Every screen under a finger, on phones and a tablet.
#: rules-only
#: sizes 844x390 360x640 640x360 820x1180
#: langs en ko
game bonemaze
size 390 844
touch on
shot touch-title
pointer down 100 200 1
wait 1
pointer up 1
expect screen == heroes
shot touch-heroes
start
shot touch-play
pointer down 360 30 1
wait 1
expect paused == true
shot touch-pause
tap escape
cheat enter shop
set hero.at.y 2.2
wait 2
touch on
shot touch-shop
cheat goto 3 7
wait 2s
shot touch-boss
until screen == result within 300s
wait 1s
shot touch-result
