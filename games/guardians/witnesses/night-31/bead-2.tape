playproof 1
game guardians
seed 1
stage night-31
# Reaches bead-2.
start
down right
down up
wait 196
up up
wait 116
up right
down 2
wait 8
up 2
down right
wait 14
down up
wait 1
up up
wait 108
up right
down 1
wait 8
up 1
down left
wait 64
up left
down 3
wait 8
up 3
down right
down up
wait 38
up right
wait 152
down left
wait 32
up up
wait 168
up left
down down
wait 32
up down
down right
wait 63
down up
wait 32
up up
wait 24
up right
down 1
wait 8
up 1
down right
wait 311
up right
down 3
wait 8
up 3
down right
wait 24
down up
wait 32
up up
wait 240
up right
down right
down up
wait 32
up right
wait 104
up up
down left
wait 37
#: at 0 cf8519f9c85963eb
#: at 77 b5231d27d0e2993b
#: at 154 5de6ee5bb38cd0a3
#: at 231 72408543e55a824d
#: at 308 e7f1510a081af0e3
#: at 385 2e233b76df4de897
#: at 462 84fdaee9ddf349b8
#: at 539 8f850caea9c0679c
#: at 616 3a2c1e3f292e9f81
#: at 693 6a4fe8c6f33c4555
#: at 770 be6f2958a87cbcab
#: at 847 6d5d3264e235c2ec
#: at 924 7a9a731774d41c6a
#: at 1001 0f08a283257b9165
#: at 1078 9d9e85e2980ac538
#: at 1155 3828cb8fd3e8a88f
#: at 1232 140703d20661c37b
#: at 1309 abb1ee2ced211d41
#: at 1386 d6b5070a9a249bc2
#: at 1463 b10af30e47c97de4
#: at 1540 817093f033dc21da
#: at 1617 7b405ed8cd1ad4e7
#: at 1694 5597fc639b0b53bd
#: at 1771 8a2579e2d023f32b
#: at 1848 3b12b36348610ba8
#: at 1860 c2e95b61fd083bf5
