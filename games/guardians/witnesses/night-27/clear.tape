playproof 1
game guardians
seed 1
stage night-27
# Reaches clear.
start
down right
wait 423
up right
down 2
wait 8
up 2
down right
wait 182
down space
wait 25
up space
down up
wait 78
up right
up up
down 1
wait 8
up 1
down left
wait 732
up left
down 3
wait 8
up 3
down left
wait 271
up left
down right
down up
wait 13
up right
wait 16
up up
down left
wait 24
down up
wait 32
up up
wait 48
down up
wait 32
up up
wait 72
down down
wait 24
up left
up down
down 1
wait 8
up 1
down left
wait 129
down up
wait 1
up up
wait 181
up left
wait 132
down 3
wait 8
up 3
down space
wait 2
up space
down 1
wait 8
up 1
down right
down up
wait 1
up up
wait 303
up right
down 3
wait 8
up 3
down right
wait 256
up right
down 1
wait 8
up 1
down right
wait 727
up right
down 3
wait 8
up 3
down right
wait 376
down up
wait 232
up up
up right
down up
wait 52
down right
wait 32
up up
up right
down up
wait 32
down left
wait 24
up up
wait 48
up left
down right
wait 544
#: at 0 85239614c9d3fc13
#: at 213 d91f97be0cfdf2cc
#: at 426 60778aee46f239b8
#: at 639 7f3ee880b4fcb07d
#: at 852 f8746a50a321a367
#: at 1065 3d97eeeec4da340f
#: at 1278 8ec5c9ca9bb33167
#: at 1491 6e6cfb3b78140b49
#: at 1704 b410ca7e0d1db2c1
#: at 1917 88be9ff0aa40fd15
#: at 2130 ffc648150b0db737
#: at 2343 2e22238f628bef9e
#: at 2556 aa89a5f8c7f34e04
#: at 2769 6462a52ffc7efefb
#: at 2982 b008030c9b6c97be
#: at 3195 acc20849e1a9dd52
#: at 3408 7643e81700f87c41
#: at 3621 48373cc7d7c19dcf
#: at 3834 45b79d1f9b3ad87e
#: at 4047 b892df1557ecad13
#: at 4260 17bae3a1c28bfd8f
#: at 4473 0c6bf46ba129c1cd
#: at 4686 3618388954e9bd46
#: at 4899 0ca5624dc2629d8b
#: at 5112 79ed8db41f7b48b4
#: at 5116 269623bd37c93fc3
