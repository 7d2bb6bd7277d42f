playproof 1
game guardians
seed 1
stage night-28
# Reaches bead-3.
start
down 3
wait 8
up 3
down left
wait 46
up left
down up
wait 94
down left
wait 32
up up
wait 16
up left
down 2
wait 8
up 2
down right
down space
wait 30
up space
down space
wait 131
up space
wait 46
up right
down 1
wait 8
up 1
down right
wait 415
up right
down 3
wait 8
up 3
down right
wait 216
down up
wait 72
up right
wait 31
down right
wait 10
up right
down left
wait 24
up left
up up
down space
wait 2
up space
down right
wait 15
down up
wait 32
up up
wait 64
up right
down 2
wait 8
up 2
down right
down space
wait 110
up right
up space
wait 69
down right
wait 88
down space
wait 25
up right
up space
down 1
wait 8
up 1
down right
wait 919
up right
down 3
wait 8
up 3
down left
wait 24
up left
down right
down up
wait 1
up right
up up
down left
wait 24
up left
down right
wait 16
up right
down down
wait 30
up down
down right
wait 216
down down
wait 76
up right
wait 24
up down
down right
wait 144
down up
wait 24
up up
wait 8
down up
wait 32
up up
wait 96
down up
wait 24
up up
wait 8
down up
wait 88
up right
wait 31
#: at 0 441fdf0adc8a2cb5
#: at 142 84b9e3cf47d5dab5
#: at 284 ac92a6228df0cfe9
#: at 426 a240efd478d6e7c5
#: at 568 5c3a8a5b6f06cd38
#: at 710 fe6b971b1d27891b
#: at 852 da6def3edba7d751
#: at 994 b0b3d9bc5be405d7
#: at 1136 d40921d473d6c3b9
#: at 1278 b2491d22804a0420
#: at 1420 5095517fed14dd47
#: at 1562 e09ad5e735fa998b
#: at 1704 a6af4b7eedb3f3f5
#: at 1846 7ce8114c0bd5316e
#: at 1988 2aae7cb305e797ef
#: at 2130 6b1d9a48538a720d
#: at 2272 94e279d45492b579
#: at 2414 9c34643876a51d5f
#: at 2556 252cfcd9c7f9507d
#: at 2698 bdc83ac8027a59d6
#: at 2840 a1258ab85b5c4bb1
#: at 2982 4d2a6fe770b156ff
#: at 3124 4292ab3b907f6e86
#: at 3266 3b048fb03f2acea1
#: at 3408 55d8905fb7dff815
#: at 3409 9d93a9d75f9b2b29
