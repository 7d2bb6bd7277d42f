playproof 1
game guardians
seed 1
stage night-20
# Reaches bead-2.
start
down right
down up
wait 430
up up
wait 64
up right
down 3
wait 8
up 3
down right
wait 72
down up
wait 24
up up
wait 64
down up
wait 202
#: at 0 0c69ac56845b8b55
#: at 60 8ed2a55b712f411c
#: at 120 b7c93ca4d962a96a
#: at 180 4d0f104b10db006d
#: at 240 56300b7afac5e742
#: at 300 703c2f91accbfad2
#: at 360 206354676d4872ff
#: at 420 39ce6baabd696878
#: at 480 8f496ed17553ba96
#: at 540 539b967da3a9675f
#: at 600 2605842527035692
#: at 660 8d584229db85a3d0
#: at 720 f910ac7d97af7c6c
#: at 780 36a5d048e2b26a58
#: at 840 58324af0a8f2fd9d
#: at 864 d127533e5ba5c4a6
