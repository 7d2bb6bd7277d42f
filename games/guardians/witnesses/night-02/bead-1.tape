playproof 1
game guardians
seed 1
stage night-02
# Reaches bead-1.
start
down right
wait 311
up right
down 2
wait 8
up 2
down right
down space
wait 109
up space
down space
wait 109
up space
down up
wait 1
up up
wait 53
up right
down left
down up
wait 1
up up
wait 60
#: at 0 8a4e23c5934df41f
#: at 60 4bfb1f9daaf9d552
#: at 120 889d2899130cb179
#: at 180 dcbe7d27692b3f81
#: at 240 163af296d9fb5b63
#: at 300 eefd54857dca74c6
#: at 360 1f20a1659c7db158
#: at 420 9023e1d5ef619095
#: at 480 50c5c8d7b940453d
#: at 540 d905c10c243c5261
#: at 600 9cecc261d133126e
#: at 652 53a61e363bd38b81
