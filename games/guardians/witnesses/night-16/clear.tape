playproof 1
game guardians
seed 1
stage night-16
# Reaches clear.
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
wait 55
up right
down 3
wait 8
up 3
down right
wait 271
up right
down up
wait 31
down right
wait 216
up right
up up
down right
wait 66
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
#: at 780 18a3140172a7f8a1
#: at 840 f0ec68855c215657
#: at 900 038fdc37cd5526a6
#: at 960 ddfe6011e3d663bd
#: at 1020 a2013faab8797a50
#: at 1080 a1d5d53949a76cf9
#: at 1140 3a3914cd7ff84832
#: at 1200 8235c2b2baa4fd24
#: at 1260 ebf1011c5db6cd59
#: at 1320 486e0465d1de50cf
#: at 1341 e6cce75de660dcf9
