playproof 1
game guardians
seed 1
stage night-16
# Reaches bead-2.
start
down right
wait 415
up right
down 2
wait 8
up 2
down right
down space
wait 193
up space
down up
wait 78
up up
wait 141
#: at 0 eae06cdfd1314646
#: at 60 a9593d30630796d0
#: at 120 d52018ef83aa90b3
#: at 180 c6a4b22b5b9c6985
#: at 240 bab5811837d87ee1
#: at 300 bbea0bbc3f87bf37
#: at 360 be33b2ee7095df5c
#: at 420 2ccd0f57e18ae657
#: at 480 782ad554416be7e0
#: at 540 f63f16476da47148
#: at 600 2e63f1353cb943b5
#: at 660 7b95ea7f631966ea
#: at 720 8e471c80f84f24ac
#: at 780 b3b7af0f2c1add32
#: at 835 183ea4e2c1ae35ea
