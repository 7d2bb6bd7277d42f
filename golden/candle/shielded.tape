playproof 1
# The hand comes between the left door and the flame, and shades that wall.
game candle
size 640 360
start
until gust.number == 2 within 8s
down space
until shield == 1 within 20
wait 0.3s
expect blowing == true
expect gust.side == left
shot shielded
