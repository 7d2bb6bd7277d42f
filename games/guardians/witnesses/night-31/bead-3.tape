playproof 1
game guardians
seed 1
stage night-31
# Reaches bead-3.
start
down 2
wait 8
up 2
down right
down space
wait 25
up space
down up
wait 208
up right
up up
down right
down space
wait 43
up space
wait 61
down space
wait 78
up right
up space
down right
down space
wait 66
#: at 0 cf8519f9c85963eb
#: at 60 c1f4ecfe941ca8c5
#: at 120 f2e251905f59b4c3
#: at 180 6002afc46e2ccc33
#: at 240 fe7eef02a43b51a4
#: at 300 4d74ca8f6e042d56
#: at 360 1a1f30329eca68aa
#: at 420 9d67bd25ac29e045
#: at 480 05ef323cd1c50083
#: at 489 db4bd5f09ab99bbd
