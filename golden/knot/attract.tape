playproof 1
# Attract mode: the computer's hand, and its first knot.
game knot
seed 7
size 640 360
until demo.move_ticks == 80 within 2s
shot attract
until phase == tie within 9s
wait 330
size 360 640
lang ko
shot attract-tied-portrait-ko
