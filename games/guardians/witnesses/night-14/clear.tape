playproof 1
game guardians
seed 1
stage night-14
# Reaches clear.
start
down right
wait 272
up right
down right
down up
wait 1
up up
wait 122
up right
down left
wait 46
up left
down right
wait 39
up right
down left
down space
wait 1
up space
wait 46
up left
down right
down space
wait 13
up space
wait 117
down up
wait 1
up up
wait 84
up right
down 3
wait 8
up 3
down right
down up
wait 224
up up
wait 24
up right
down down
wait 144
up down
down right
down up
wait 72
up up
up right
down up
wait 32
up up
down right
wait 88
down up
wait 40
up right
up up
down right
wait 48
up right
down right
down down
wait 24
up down
wait 56
up right
down 2
wait 8
up 2
down right
down space
wait 26
up space
down space
wait 22
up space
wait 13
down up
wait 1
up up
wait 61
down space
wait 71
up space
down up
wait 1
up up
wait 76
down up
wait 96
up up
wait 61
down space
wait 57
up right
up space
down 1
wait 8
up 1
down right
wait 65
up right
down left
wait 128
up left
down right
down space
wait 227
up right
up space
down left
wait 115
up left
down right
wait 91
down up
wait 1
up up
wait 77
up right
down 3
wait 8
up 3
down right
wait 24
up right
down 1
wait 8
up 1
down right
down up
wait 1
up up
wait 168
down up
wait 1
up up
wait 116
up right
down 3
wait 8
up 3
down right
wait 128
down up
wait 16
up up
wait 24
up right
down up
wait 32
down right
wait 32
up up
wait 11
down up
wait 16
up up
wait 24
up right
down up
wait 32
up up
down right
wait 24
up right
down up
wait 104
down right
wait 32
up up
wait 48
down up
wait 17
#: at 0 048f770e09af547c
#: at 149 d80896ae25ea0645
#: at 298 54362ee628e2e642
#: at 447 d7d362f0003399bb
#: at 596 bf1761b96c6f59b3
#: at 745 ce48c4c8ea0766c6
#: at 894 72436236cc917321
#: at 1043 fd7e8b59906321ad
#: at 1192 13c3d4b1e0c5bf47
#: at 1341 9aff9aff231a83e9
#: at 1490 a7b3b4f483f3ff7d
#: at 1639 5e3362aec1970b72
#: at 1788 58b37ed64190c90d
#: at 1937 1b887bc55afa44f6
#: at 2086 9ed7212df3597ae0
#: at 2235 ab1ebc21ce2de486
#: at 2384 01d428de2b319782
#: at 2533 dde10b77b3c6dd91
#: at 2682 19238e8068fa538c
#: at 2831 89e58279194cb013
#: at 2980 20eb9b8522b3c026
#: at 3129 2902a1ace98eef95
#: at 3278 d66312037889a51e
#: at 3427 5c815c5cecb36ebf
#: at 3576 5ec0b0f2c9822d5a
#: at 3581 766f1e02373684f9
