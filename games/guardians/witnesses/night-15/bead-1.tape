playproof 1
game guardians
seed 1
stage night-15
# Reaches bead-1.
start
down 2
wait 8
up 2
down right
down space
wait 25
up space
down up
wait 1
up up
wait 76
down up
wait 1
up up
wait 55
up right
down 3
wait 8
up 3
down left
wait 40
up left
down up
wait 160
down left
wait 96
up left
up up
down 2
wait 8
up 2
down right
down up
wait 155
up up
wait 66
up right
down left
down up
wait 1
up up
wait 27
#: at 0 693a0a2a281977b8
#: at 60 6bac4f95f8458f0d
#: at 120 dce3e0fe30d5fa52
#: at 180 9b19d184ba791e91
#: at 240 677fbdbc2a8a743c
#: at 300 4443edaba8848e46
#: at 360 c4eef8197d5b2e97
#: at 420 bd81d5ee0449fe4e
#: at 480 8994dd11a980c0f5
#: at 540 1a3942a525b11e99
#: at 600 466bf4eb861148cc
#: at 660 f4d1e6c2037400a8
#: at 720 901a843e34ed5815
#: at 727 07b2bb12102f3699
