playproof 1
game guardians
seed 1
stage night-15
# Reaches bead-2.
start
down 3
wait 8
up 3
down right
wait 40
up right
down up
wait 192
up up
down right
wait 40
up right
down down
wait 12
#: at 0 693a0a2a281977b8
#: at 60 3af9f9e7ada6927f
#: at 120 9252d9778fb35005
#: at 180 ccf02a91aa7fef88
#: at 240 51fafe6c2db9bac9
#: at 292 5fa66827a8bdfce7
