playproof 1
# The opening board on a phone: upright as time runs out, and sideways.
game knot
size 390 844
touch on
start
cheat clock 3.5
wait 2
shot phone-hurry
size 844 390
lang ko
cheat clock 30
shot phone-sideways-ko
