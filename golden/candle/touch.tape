playproof 1
# Every screen under a finger, on phones and a tablet.
#: rules-only
#: sizes 844x390 360x640 640x360 820x1180
#: langs en ko
game candle
size 390 844
touch on
shot touch-title
start
shot touch-play
wait 2s
shot touch-tell
tap pause
shot touch-pause
tap space
touch on
cheat life 0
until state == over within 5s
shot touch-over
