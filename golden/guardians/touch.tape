playproof 1
# Every screen under a finger, on phones and a tablet.
#: rules-only
#: sizes 844x390 360x640 640x360 820x1180
#: langs en ko
game guardians
size 390 844
touch on
shot touch-title
pointer down 100 200 1
wait 1
pointer up 1
expect state == picker
shot touch-picker
set progress.cleared 17179869183
cheat night 35
shot touch-night
wait 3s
shot touch-lesson
tap pause
shot touch-pause
tap escape
touch on
cheat clear
wait 0.6s
shot touch-cleared
pointer down 100 200 1
wait 1
pointer up 1
expect state == ending
shot touch-ending
