playproof 1
game guardians
seed 1
stage night-18
# Reaches clear.
start
down 3
wait 8
up 3
down right
down up
wait 224
up up
up right
down up
wait 52
down right
wait 156
up right
up up
down 1
wait 8
up 1
down right
wait 779
up right
down 2
wait 8
up 2
down right
down up
wait 113
up up
wait 76
down up
wait 330
up up
wait 83
down space
wait 15
#: at 0 cf8519f9c85963eb
#: at 77 9c4fb279f4e4d533
#: at 154 ac756f63f2bb48c8
#: at 231 ac3c40048ee79394
#: at 308 e3f2af19d4edc2f1
#: at 385 612530f2775c2169
#: at 462 990da55a0f78a6c6
#: at 539 a95b31102041a982
#: at 616 25922052727a1d31
#: at 693 ba5b894874e68a69
#: at 770 4da9e13c9506e826
#: at 847 4cea9e7c0febf6a8
#: at 924 f0f93aa80f2b05cd
#: at 1001 f1af96417522f495
#: at 1078 b79171c1e0bfb5c9
#: at 1155 9fcaa5e5dd0feef5
#: at 1232 2d511b534be443ea
#: at 1309 367a9142ce111531
#: at 1386 5104dcc93b580ab5
#: at 1463 3b8448de4290e90b
#: at 1540 429c9fbe033fd78f
#: at 1617 97444e1ec43cf119
#: at 1694 05a7c07692db10b5
#: at 1771 3de936fc70ae63ff
#: at 1848 599f74f7833be2c0
#: at 1852 5e7eb710656b10e9
