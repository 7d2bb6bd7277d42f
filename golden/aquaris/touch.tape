playproof 1
# Every screen under a finger, on phones and a tablet.
#: rules-only
#: sizes 844x390 360x640 640x360 820x1180
#: langs en ko
game aquaris
size 390 844
touch on
shot touch-opening
tap pause
shot touch-pause
tap escape
cheat gem
cheat kill
wait 5
touch on
shot touch-won
tap r
expect won == false
