playproof 1
# Every screen under a finger, on phones and a tablet.
#: rules-only
#: sizes 844x390 360x640 640x360 820x1180
#: langs en ko
game knot
seed 7
size 390 844
touch on
shot touch-attract
start
wait 2s
shot touch-play
tap pause
shot touch-pause
tap escape
touch on
cheat clock 0
until state == over within 1s
shot touch-over
tap space
touch on
shot touch-next-round
cheat solve
wait 2s
shot touch-tie
