playproof 1
game guardians
seed 1
stage night-27
# Reaches bead-2.
start
down left
wait 260
up left
down 2
wait 8
up 2
down left
down space
wait 33
up space
down space
wait 25
up space
down up
wait 85
up up
wait 76
down up
wait 1
up up
wait 97
up left
down right
wait 96
#: at 0 85239614c9d3fc13
#: at 60 b083d629e65787a9
#: at 120 4e4d32fa7520f0ad
#: at 180 aaebfc4f0522106a
#: at 240 bb29bfabd6d89810
#: at 300 5707428e030e88c3
#: at 360 f5ba750fe529c964
#: at 420 b6d07b0d2c79b8a2
#: at 480 9eaf07c4564df22a
#: at 540 ecb3366b46f43ff4
#: at 600 d6a66b5ec850617b
#: at 660 bd4e4ad142bdc7be
#: at 681 8a00cefd17f30b03
