playproof 1
game guardians
seed 1
stage night-22
# Reaches clear.
start
down right
wait 584
up right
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
wait 104
up right
down left
wait 21
up left
wait 40
down right
down space
wait 284
up space
down up
wait 1
up up
wait 53
#: at 0 cf8519f9c85963eb
#: at 60 b90443e1c9209b6b
#: at 120 48b31d8351dcf845
#: at 180 363bc52773294271
#: at 240 d3fac86c47be123c
#: at 300 1692e8f5f145abe5
#: at 360 0c19778710618397
#: at 420 fea824642b024c6d
#: at 480 1a85643d7e43ab5a
#: at 540 3f623ee9f25a9ae9
#: at 600 6bd28ed01e32cbd3
#: at 660 5f69d23fa707c7f9
#: at 720 892efe3d4b9c4276
#: at 780 8f699fd92656daf1
#: at 840 832a1bf8944564c2
#: at 900 c029b5a5ddb2f9d6
#: at 960 3e4636b1bbc43321
#: at 1020 2dd6f35af8ea264f
#: at 1080 569b1c1a8a67141c
#: at 1121 d6ded32ca81f3820
