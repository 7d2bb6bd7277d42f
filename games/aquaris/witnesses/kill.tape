playproof 1
game aquaris
seed 1
# Reaches kill.
start
down down
wait 63
up down
down right
down up
wait 136
down space
wait 85
#: at 0 2665988c4a428e4b
#: at 60 50365dc0c39beb5b
#: at 120 f1360b31481885f7
#: at 180 f8ac396e3214d418
#: at 240 331b4ac16b264268
#: at 284 f7d10bd91e511aeb
