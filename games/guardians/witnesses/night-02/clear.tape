playproof 1
game guardians
seed 1
stage night-02
# Reaches clear.
start
down right
wait 311
up right
down 2
wait 8
up 2
down right
wait 167
down space
wait 25
up space
down up
wait 78
up up
wait 47
#: at 0 8a4e23c5934df41f
#: at 60 4bfb1f9daaf9d552
#: at 120 889d2899130cb179
#: at 180 dcbe7d27692b3f81
#: at 240 163af296d9fb5b63
#: at 300 eefd54857dca74c6
#: at 360 c68e8da4cad473e8
#: at 420 da7ce2ac385f84b0
#: at 480 ea8e918444ae986c
#: at 540 6a06a7e30dafee20
#: at 600 96d589da5ac0b92c
#: at 636 87b50392612de486
