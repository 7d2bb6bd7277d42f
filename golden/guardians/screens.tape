playproof 1
# The title, the picker, a cleared night and the ending.
#: sizes 390x844 720x720 1440x900 1600x400
#: langs en ko
game guardians
size 640 360
shed-effects 1
wait 30
expect state == title
shot title
set progress.cleared 511
set progress.beads[0] 3
set progress.beads[1] 1
tap enter
expect state == picker
shot picker
set progress.cleared 17179869183
cheat night 35
cheat clear
wait 0.6s
expect state == cleared
shot cleared
tap enter
expect state == ending
lang ko
shot ending-ko
size 360 640
cheat night 1
tap 3
wait 3s
shot portrait-ko
