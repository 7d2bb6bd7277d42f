playproof 1
game aquaris
seed 1
# Reaches win.
start
down down
wait 32
up down
down left
down space
wait 48
up left
up space
down down
wait 32
up down
down left
down space
wait 24
up space
down down
wait 36
up down
wait 32
down down
down space
wait 24
up space
up left
up down
down right
down space
wait 24
up space
wait 48
up right
down right
down up
wait 136
down space
wait 109
#: at 0 2665988c4a428e4b
#: at 60 89b189e3ed9b7398
#: at 120 653a27b6b47deca8
#: at 180 b7b4a8d002262d74
#: at 240 caf8df2d526bc3a8
#: at 300 e880f3c83d006358
#: at 360 e563353b40a361f7
#: at 420 d318a9172e102e98
#: at 480 69ed97f8b6b3048c
#: at 540 9fd3d4b700d9cbaf
#: at 545 c52eb1bb5df37371
