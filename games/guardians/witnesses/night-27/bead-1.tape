playproof 1
game guardians
seed 1
stage night-27
# Reaches bead-1.
start
down right
wait 438
up right
down 3
wait 8
up 3
down left
wait 344
up left
down right
wait 32
up right
down right
down up
wait 72
up right
up up
down right
wait 240
down up
wait 32
up right
wait 72
up up
down right
wait 24
down up
wait 32
up up
wait 24
down up
wait 32
up up
wait 24
down up
wait 222
#: at 0 85239614c9d3fc13
#: at 66 1296710302ae990c
#: at 132 76cbd9bf1c76410f
#: at 198 1b7b4b24d5c152d2
#: at 264 2d2942e04287e401
#: at 330 0b10e248291290c4
#: at 396 63f818244567fb3c
#: at 462 7ff72d6fdee929cf
#: at 528 9dfaa822adea05fa
#: at 594 2db39743b8c07042
#: at 660 c9837b8117f3bff2
#: at 726 d2c415f6a5ed7b46
#: at 792 370600737cd50ade
#: at 858 920151aae5e67209
#: at 924 3222beba0ded199b
#: at 990 4ed400bc0fa8be64
#: at 1056 25131e0c95fd192c
#: at 1122 f44d6964500f7b0c
#: at 1188 85a35598b87a430f
#: at 1254 f1574e81396b726d
#: at 1320 9cf26f51b6283b2b
#: at 1386 345760127f6c5849
#: at 1452 47bf7e89a983e656
#: at 1518 2423d81ad4394d3b
#: at 1584 e9712d07e9c05257
#: at 1596 2d467fecf53a055e
