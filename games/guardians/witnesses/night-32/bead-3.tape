playproof 1
game guardians
seed 1
stage night-32
# Reaches bead-3.
start
down 3
wait 8
up 3
down right
wait 136
down up
wait 91
up right
wait 24
down right
wait 24
up up
wait 24
down down
wait 16
up right
wait 26
up down
down right
wait 69
#: at 0 adc96d6795a10198
#: at 60 dd16c91c26906dcc
#: at 120 5191bfcf80f550b4
#: at 180 56752d045b1ebb9e
#: at 240 54f754ddabee9765
#: at 300 157ffce4bd824b04
#: at 360 98b2045bb619ca31
#: at 418 96fdfebdc479ff2e
