playproof 1
game guardians
seed 1
stage night-20
# Reaches bead-1.
start
down right
down up
wait 235
up right
up up
down right
wait 299
up right
down 3
wait 8
up 3
down right
wait 168
down up
wait 54
up up
wait 72
down up
wait 128
up up
wait 48
down up
wait 131
#: at 0 0c69ac56845b8b55
#: at 60 8ed2a55b712f411c
#: at 120 b7c93ca4d962a96a
#: at 180 4d0f104b10db006d
#: at 240 41922057d5aade34
#: at 300 1e31fded61348bb1
#: at 360 65fe20fe41ee04db
#: at 420 46ee23cf19d75c2d
#: at 480 e2ef53e7b51b6621
#: at 540 7578cbf2c182665f
#: at 600 af6204ee130aac58
#: at 660 0e41497ad87b2cc2
#: at 720 18f262c0bdc25ab2
#: at 780 f05f56f246854012
#: at 840 b383d33795e80db9
#: at 900 4ac5a834c2db59d3
#: at 960 5c01189b9d687cf1
#: at 1020 a5e41fe0a243902b
#: at 1080 b508687c8c7b30ae
#: at 1140 9e368e0fea0e6e71
#: at 1143 56bd05a3c7002372
