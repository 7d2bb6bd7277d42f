playproof 1
game guardians
seed 1
stage night-18
# Reaches bead-1.
start
down 3
wait 8
up 3
down left
wait 64
up left
down up
wait 68
up up
down right
wait 8
down up
wait 32
up right
up up
down right
wait 32
up right
down up
wait 52
down right
wait 224
up up
wait 32
up right
down 1
wait 8
up 1
down right
wait 779
up right
down 3
wait 8
up 3
down left
wait 40
up left
down right
wait 400
down up
wait 110
#: at 0 cf8519f9c85963eb
#: at 77 5278ff7f4ec4cd43
#: at 154 50fdfbb93a6f937d
#: at 231 449cb963d7457d6c
#: at 308 adda2b2f5129c717
#: at 385 a623b1ecb24c059e
#: at 462 9d0e95382a8b3c2b
#: at 539 1b7d611cfca63d5e
#: at 616 20d035c7162918d4
#: at 693 67450e561a989621
#: at 770 07aca5fa73cbe2f5
#: at 847 a74f47e8d3623577
#: at 924 a704b962f8c87b8c
#: at 1001 4702fe67fd0e9f20
#: at 1078 d6169aebefa16845
#: at 1155 b359434f1786c4e6
#: at 1232 828417bde11ede1c
#: at 1309 4109194f60dfa9f6
#: at 1386 1757b8087daa7da4
#: at 1463 e97566238483038c
#: at 1540 f367f20d6e1819a3
#: at 1617 1375a032d8e86ad8
#: at 1694 aef432cd93a2bd93
#: at 1771 58f16cb0c4796579
#: at 1848 fc6aa884ceddf45d
#: at 1865 fbb1938c951b4eb6
