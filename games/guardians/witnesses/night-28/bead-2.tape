playproof 1
game guardians
seed 1
stage night-28
# Reaches bead-2.
start
down 3
wait 8
up 3
down left
wait 40
up left
down up
wait 88
down left
wait 72
up left
up up
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 167
up right
wait 83
#: at 0 441fdf0adc8a2cb5
#: at 60 8606baa5466fc70b
#: at 120 325378d2271946e2
#: at 180 79e6d4f698a42afb
#: at 240 9f13709e9bfd7294
#: at 300 09d586e2128b5f66
#: at 360 e0fe977a3eb29d29
#: at 420 c81936905f7e7848
#: at 467 38e9a89a5227d443
