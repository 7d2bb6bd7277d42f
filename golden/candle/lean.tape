playproof 1
# Unshielded, the flame leans away from the door, and the wind streaks in.
game candle
size 640 360
start
until blowing == true within 3s
wait 0.25s
expect shield == 0
shot lean
