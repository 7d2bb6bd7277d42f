playproof 1
game guardians
seed 1
stage night-01
# Reaches clear.
start
down 3
wait 8
up 3
down right
wait 40
down up
wait 64
up right
wait 80
up up
down right
wait 224
up right
down down
wait 31
down right
wait 24
up down
wait 56
up right
down 2
wait 8
up 2
down right
down space
wait 25
up space
down space
wait 32
up space
down up
wait 19
up up
down space
wait 53
up space
down space
wait 25
up space
down space
wait 25
up space
down space
wait 20
#: at 0 821a7d31c988eb23
#: at 60 58793794d5ecc03a
#: at 120 dd0e2959c1decf6f
#: at 180 b7ecdf7c79f135bd
#: at 240 6d4a6e55aa580655
#: at 300 04eef59caa85ca3b
#: at 360 703230d5b2e9d878
#: at 420 712b30f031895146
#: at 480 6f44d7d348505774
#: at 540 5eaf29eb54cb6157
#: at 600 9cce49e76454dab1
#: at 660 5b4c1f2616963134
#: at 720 943c524ab41692c6
#: at 734 bf99a3a726a63083
