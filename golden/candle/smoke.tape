playproof 1
# The flame is out: the wick glows, and one thread of smoke curls up.
game candle
size 640 360
start
until out_ticks == 90 within 13s
expect state == play
shot smoke
