playproof 1
game guardians
seed 1
stage night-29
# Reaches clear.
start
down right
down up
wait 1
up up
wait 570
up right
down 2
wait 8
up 2
down right
wait 174
up right
down 3
wait 8
up 3
down right
wait 268
down up
wait 214
up right
up up
down right
wait 56
down up
wait 8
up up
wait 16
down up
wait 32
up right
up up
down right
wait 68
#: at 0 5dee73493ad2b828
#: at 60 af77882ac1f5a58b
#: at 120 41f7c9afceb96980
#: at 180 afe02853753408c3
#: at 240 3f4e138b689d5203
#: at 300 77758fc6974ac3f6
#: at 360 2c0397b8d583ee4e
#: at 420 85ccf35226645d8c
#: at 480 cf304d4718e51fa3
#: at 540 5c7154f56d61cc9e
#: at 600 bc9be6ec6c8a382c
#: at 660 0853c103c2d2df87
#: at 720 6c58868f4e0305ff
#: at 780 6a4572689c4e7975
#: at 840 0dfcb1d59805ac42
#: at 900 aca3c0bdfe538ab3
#: at 960 648353b5062205d8
#: at 1020 dec1f34452b18d2b
#: at 1080 21bf6a9ddbf61c24
#: at 1140 f0a17ccf2374f7f2
#: at 1200 f63cde934a61d17a
#: at 1260 e2a10670eee3f1aa
#: at 1320 ba5aa07a43759d22
#: at 1380 f755de6ce8714e93
#: at 1423 0b11d2bd75e78c23
