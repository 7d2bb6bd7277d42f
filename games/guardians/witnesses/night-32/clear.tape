playproof 1
game guardians
seed 1
stage night-32
# Reaches clear.
start
down left
down up
wait 65
up up
wait 142
up left
down 3
wait 8
up 3
down left
wait 142
up left
down up
wait 40
up up
down left
wait 24
down up
wait 32
up up
wait 48
up left
down up
wait 80
up up
down space
wait 58
up space
down right
wait 8
down up
wait 208
up up
wait 48
down up
wait 32
up up
wait 56
up right
down 2
wait 8
up 2
down right
down space
wait 277
up right
up space
down 3
wait 8
up 3
down right
wait 472
down up
wait 32
up up
wait 24
up right
down right
down up
wait 32
up up
wait 45
#: at 0 adc96d6795a10198
#: at 78 5a81c18e3edb95a5
#: at 156 05c69a0a3917fc68
#: at 234 630110a55daf0909
#: at 312 5fe7cff6b2086e29
#: at 390 40c14f8adffaffc8
#: at 468 23ed8846112f4761
#: at 546 f156032a44c45c0f
#: at 624 aa088d901d453160
#: at 702 3c0e2bd76e28068b
#: at 780 a27a672b7dfcd816
#: at 858 dad148d33050d6b5
#: at 936 a9a4bdf47aeb6556
#: at 1014 258f61ba5613d53e
#: at 1092 af20044f081f72cd
#: at 1170 1be523889b985ef1
#: at 1248 0a2d60a7da4c91a0
#: at 1326 5026e74025b508c5
#: at 1404 0bad0bcb8846fb83
#: at 1482 fbf9de2f5c3b84ea
#: at 1560 ab402eb5682c308e
#: at 1638 07f77b88ad60cb3c
#: at 1716 f04255da39b46cd5
#: at 1794 7c7c156e4c68cae5
#: at 1872 6b1b7599d20226a4
#: at 1889 b396ca2da91e2941
