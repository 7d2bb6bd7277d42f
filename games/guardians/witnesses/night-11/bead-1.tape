playproof 1
game guardians
seed 1
stage night-11
# Reaches bead-1.
start
down right
wait 611
up right
down left
down space
wait 141
up left
up space
down 3
wait 8
up 3
down right
wait 144
down up
wait 40
up up
wait 168
down up
wait 240
up right
wait 10
#: at 0 8c0b584bbc6fbecc
#: at 60 5685249c6d0a26d7
#: at 120 bca6f5b3b57564f3
#: at 180 d1f15413a505d811
#: at 240 1c82cc927a2c1769
#: at 300 b161b357c31baf54
#: at 360 23aad79fae657631
#: at 420 e748a307c8f32071
#: at 480 ef6652795975187b
#: at 540 8666b4edf2cd532e
#: at 600 7821a982c202f5e6
#: at 660 1f3ceb0578e2b0b1
#: at 720 5b9c90f1e10db667
#: at 780 bb76be9b0e3c0292
#: at 840 e542fc1b6e029435
#: at 900 9e3d69f4e3c5ddfa
#: at 960 20b0a55a77c0b735
#: at 1020 903e067e160d8c99
#: at 1080 32146b2f24173219
#: at 1140 2b9ba512d428dd36
#: at 1200 aeb0a48922886ae9
#: at 1260 e329cc09525d0643
#: at 1320 6019c03f719774f8
#: at 1362 f9ad690463432e53
