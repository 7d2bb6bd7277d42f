playproof 1
# The tell in an upright window, where its door is out of sight.
game candle
size 360 640
start
until next_gust.told == true within 5s
wait 0.6s
shot draught
