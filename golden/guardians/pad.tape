playproof 1
# The buttons that a finger plays with, upright and sideways.
game guardians
size 390 844
shed-effects 1
start
wait 3s
pointer down 85 732 1
pointer down 112 800 2
wait 0.4s
expect controlled == fox
expect fox.vx == 6
shot pad-upright
size 844 390
lang ko
shot pad-sideways-ko
