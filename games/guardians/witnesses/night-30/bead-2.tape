playproof 1
game guardians
seed 1
stage night-30
# Reaches bead-2.
start
down right
down up
wait 430
up up
wait 15
#: at 0 164f7ad98a8bb250
#: at 60 4f920988aa9e6850
#: at 120 0f9f1e3c837d6180
#: at 180 952aecbeaea20753
#: at 240 2b5ad6987c2737c4
#: at 300 984cb55c94d1c2cb
#: at 360 d731ceace5cbe047
#: at 420 78823b010dd60ab5
#: at 445 d9d881a0074a25aa
