playproof 1
game guardians
seed 1
stage night-10
# Reaches clear.
start
down right
wait 487
down up
wait 131
up up
wait 90
up right
down 2
wait 8
up 2
down right
down up
wait 176
up up
wait 83
down up
wait 81
up up
wait 76
down space
wait 25
up space
wait 21
up right
down 3
wait 8
up 3
down right
wait 150
down up
wait 43
up up
wait 232
up right
down up
wait 39
up up
down right
wait 24
up right
down up
wait 32
down right
wait 64
up right
wait 24
up up
down right
wait 72
up right
down up
wait 32
up up
down right
wait 55
#: at 0 8d382df17c2af1ec
#: at 81 44297932a2b39e96
#: at 162 dabbdad9b8dffa88
#: at 243 d55efad172705b00
#: at 324 28ab63543973f14a
#: at 405 c1699b6b2e623ddf
#: at 486 e8a7581073572c9f
#: at 567 baa4c5a6864a1f2c
#: at 648 847bc11643e64789
#: at 729 dc86de1dc45dd806
#: at 810 2bb974f315960763
#: at 891 3cca60623c2801de
#: at 972 85047c96e38bd0c1
#: at 1053 7832a1bd54c962ae
#: at 1134 a8414e16676eac3f
#: at 1215 6518a43f631bf03d
#: at 1296 dde591672cc67c0b
#: at 1377 4998c4d029e39fae
#: at 1458 f123a9d65652dd00
#: at 1539 f76471586ff9c54b
#: at 1620 027164e52b108be2
#: at 1701 2ea89fdd3c3805b2
#: at 1782 c420fbca037a70f4
#: at 1863 ce62ed09d8b47e82
#: at 1944 138606ac6c1460a3
#: at 1953 eb4b685f8c6cbbd1
