playproof 1
# The end screen names the side of the fatal gust.
game candle
size 640 360
start
until state == over within 14s
expect score == 18
shot over
lang ko
shot over-ko
