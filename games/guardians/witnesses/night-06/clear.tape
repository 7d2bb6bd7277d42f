playproof 1
game guardians
seed 1
stage night-06
# Reaches clear.
start
down 3
wait 8
up 3
down right
down up
wait 39
up right
wait 96
down right
wait 32
up up
wait 64
up right
down 1
wait 8
up 1
down right
down up
wait 923
up right
up up
down 2
wait 8
up 2
down right
down space
wait 24
up right
up space
down left
wait 18
up left
down up
wait 57
up up
wait 55
down left
wait 12
up left
down right
down up
wait 1
up up
wait 69
up right
down left
wait 28
up left
down right
down up
wait 1
up up
wait 76
down space
wait 25
up right
up space
down left
wait 21
up left
down right
down space
wait 25
up right
up space
down left
wait 21
up left
down right
down space
wait 47
up right
up space
wait 38
down right
down space
wait 25
up right
up space
down left
wait 21
up left
down 1
wait 8
up 1
down right
wait 416
up right
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 83
down space
wait 85
#: at 0 693a0a2a281977b8
#: at 97 67bf609ab2c9f143
#: at 194 215c67716b88b4b1
#: at 291 b597b34797fb9442
#: at 388 b7a306cc0fe0b096
#: at 485 3eb7ccb3c105da5f
#: at 582 854450a380a6a91b
#: at 679 a6b3ccbf22a8520d
#: at 776 cae07fbcdddf3b02
#: at 873 a4570959c93451b0
#: at 970 9bab20a179785cd1
#: at 1067 5edec5e591266425
#: at 1164 f79760bd7426675e
#: at 1261 b481223f6f6b89b4
#: at 1358 de03f46863f98542
#: at 1455 b19a39d5db9a98f9
#: at 1552 199abd3c3f83a5d3
#: at 1649 b53c032d0a312ed8
#: at 1746 b72d7741127da401
#: at 1843 abec14de68f96d6e
#: at 1940 d67c55fbbc8f98c4
#: at 2037 056127df9f169762
#: at 2134 f458e369b5a9dc0a
#: at 2231 ce85966185a23d05
#: at 2328 c16c79c36e3d27ce
#: at 2343 0953f41baa5bada6
