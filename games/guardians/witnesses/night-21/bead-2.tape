playproof 1
game guardians
seed 1
stage night-21
# Reaches bead-2.
start
down right
wait 415
up right
down 2
wait 8
up 2
down right
wait 350
down up
wait 134
up right
up up
down left
wait 55
up left
down right
down up
wait 1
up up
wait 63
#: at 0 5561d483cf9a4c45
#: at 60 47f53834c62d9a5c
#: at 120 0b075399c805d9a2
#: at 180 2f34c31d8965f5a6
#: at 240 09bc5b2459a6e564
#: at 300 ddca1222038243ef
#: at 360 d3c832f365646b24
#: at 420 bdd4772cbeb10b73
#: at 480 93dfc22eeffc1691
#: at 540 b8b05b2a1b8ba508
#: at 600 bd10ea89a9a966c8
#: at 660 5b49782ba9f4d6cd
#: at 720 c969f3aa78d8e26a
#: at 780 3c8262409f630faa
#: at 840 e185aecf65ce7442
#: at 900 2b85af482793ef2d
#: at 960 f8be3a6f8028cc7a
#: at 1020 1c1fab6be8ab7961
#: at 1026 fbdc86e5b60277f6
