playproof 1
game guardians
seed 1
stage night-09
# Reaches bead-2.
start
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 98
down up
wait 141
up right
up up
down left
wait 12
#: at 0 281d47a1313d2032
#: at 60 6a28b9ca8b004cb2
#: at 120 5265d4910daff828
#: at 180 549a974546752578
#: at 240 14b0942d1104623c
#: at 260 8e95c851014ef68d
