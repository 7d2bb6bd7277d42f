playproof 1
# The title and a shielded gust in a tall window, in Korean.
game candle
size 360 640
lang ko
wait 1s
expect state == demo
shot portrait-ko
start
down space
until blowing == true within 3s
wait 0.3s
expect shield == 1
shot portrait-shielded-ko
