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
