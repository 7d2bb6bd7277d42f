playproof 1
game guardians
seed 1
stage night-05
# Reaches clear.
start
down right
wait 467
up right
down 3
wait 8
up 3
down right
wait 215
down up
wait 224
up right
up up
down right
wait 48
up right
down down
wait 47
up down
down left
down up
wait 192
up left
up up
down left
wait 312
up left
down up
wait 136
up up
down left
wait 120
up left
down 1
wait 8
up 1
down left
wait 155
down up
wait 144
up up
wait 155
up left
down 2
wait 8
up 2
down right
wait 203
down up
wait 1
up up
wait 48
down space
wait 25
up space
down space
wait 25
#: at 0 2216506e06fd7541
#: at 105 3e73b60d1eb72db6
#: at 210 e837258274c2d168
#: at 315 283487fe325ae53e
#: at 420 f0319b1a44c71b66
#: at 525 34c519f931ecd92a
#: at 630 15375c125cb3942a
#: at 735 54c4840ccf16ecb0
#: at 840 70e22014791a4124
#: at 945 709c9dc81532bb40
#: at 1050 bd4b94173dedc810
#: at 1155 eb91823e4b0fcdd5
#: at 1260 771599731e83b2f9
#: at 1365 7a6df3f7922aac1f
#: at 1470 b38b5d5b1a762a90
#: at 1575 179dcf139ec2efcf
#: at 1680 38a5df7d09c7ba0e
#: at 1785 d4bba0630e47776c
#: at 1890 ba5f8b14225efb37
#: at 1995 d797c5c22ca2e072
#: at 2100 4aadf03313005d77
#: at 2205 73c00703e93c2502
#: at 2310 8216aa305b55043f
#: at 2415 2f84e2e134aef8ee
#: at 2520 764e932797be2dc6
#: at 2541 83edf3e0de34f452
