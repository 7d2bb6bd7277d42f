playproof 1
game guardians
seed 1
stage night-07
# Reaches bead-1.
start
down right
down up
wait 196
up up
wait 77
up right
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 76
down up
wait 1
up up
wait 76
down up
wait 1
up up
wait 55
up right
down 3
wait 8
up 3
down up
wait 31
down right
wait 32
up up
wait 48
down up
wait 24
up up
up right
down up
wait 32
up up
down right
wait 168
down up
wait 88
up right
wait 168
down right
wait 31
up up
wait 128
up right
down up
wait 33
#: at 0 7b6c0f7ab762ffda
#: at 60 a36cefb40587dad5
#: at 120 f85c1018d27dc6ae
#: at 180 ebfe4e2c7d9f7205
#: at 240 7cb1b1204edb7f9b
#: at 300 d6dbb29860990b39
#: at 360 171511dba2dc2623
#: at 420 f54e55cf2830b6ae
#: at 480 6ac74f8aaa21dbf4
#: at 540 11d543c5eeb343af
#: at 600 bfcaa94c6d1bdb03
#: at 660 96c7c790dc92d071
#: at 720 7584a0a5751f2482
#: at 780 99252a5eb25e14ee
#: at 840 6ecb549ec409a67d
#: at 900 534ff49b8f291856
#: at 960 4e1b6059a0ed005c
#: at 1020 5493e56fb0abf66d
#: at 1080 790a7acb220e65df
#: at 1140 d8b63ccdb3f0a81f
#: at 1200 098ee16281b2294b
#: at 1260 a26354eca8e24367
#: at 1282 3cb6bce0fcc6c8a6
