playproof 1
# The demo plays itself behind the title and the prompt.
game candle
size 640 360
wait 1s
expect state == demo
shot attract
