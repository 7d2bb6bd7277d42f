playproof 1
# A door on the right rattles and slides ajar before the first gust.
game candle
size 640 360
start
until next_gust.told == true within 3s
wait 0.6s
expect blowing == false
expect next_gust.side == right
shot tell
