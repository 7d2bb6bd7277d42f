playproof 1
game guardians
seed 1
stage night-05
# Reaches bead-3.
start
down 2
wait 8
up 2
down right
down space
wait 23
up space
down up
wait 246
up up
wait 27
down space
wait 19
up right
up space
down 3
wait 8
up 3
down up
wait 112
up up
down left
wait 144
up left
down 2
wait 8
up 2
down left
wait 219
down space
wait 25
up space
wait 28
up left
down right
wait 7
down space
wait 25
up space
wait 21
down space
wait 22
#: at 0 2216506e06fd7541
#: at 60 a5d4dcab0e4b9daa
#: at 120 a73675348dddc20b
#: at 180 ee44d95a6c0399d0
#: at 240 ab517cc9674cf73e
#: at 300 a3d3832f6642743b
#: at 360 15d1aa3ce9f99913
#: at 420 dd891b9b44a72d52
#: at 480 40a5b7bbb21e196b
#: at 540 b447bac9abfd1496
#: at 600 12c928bd688ce68d
#: at 660 87d14eaf2e63714c
#: at 720 e1f9833d7361ebb3
#: at 780 7b3e801ffe08d4b0
#: at 840 3b13ad3975eab06c
#: at 900 bcbae069f493e7fa
#: at 942 f8e755a52cbd1464
