playproof 1
game guardians
seed 1
stage night-29
# Reaches bead-1.
start
down right
down up
wait 378
up up
wait 27
#: at 0 5dee73493ad2b828
#: at 60 8d5e0ef5fe2c5a01
#: at 120 81bfa0c729e348f2
#: at 180 0b1a2cb2ad71a763
#: at 240 3edcd4efe62e96cd
#: at 300 bc1586d17a166b8a
#: at 360 86f54cf95d95ebfd
#: at 405 35a100694b6fb7f8
