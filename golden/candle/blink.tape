playproof 1
# A weak flame, and a moment later its blink, which darkens the whole corridor.
game candle
tune recover 0
tune first_gust 30
size 640 360
start
cheat life 20
until blinking == true within 20s
until blinking == false within 1s
shot weak
until blinking == true within 20s
shot blink
