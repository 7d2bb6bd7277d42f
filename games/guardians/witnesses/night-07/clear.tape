playproof 1
game guardians
seed 1
stage night-07
# Reaches clear.
start
down right
down up
wait 196
up up
wait 77
up right
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 76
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
down up
wait 24
down right
wait 32
up up
wait 216
down up
wait 95
up right
wait 168
down right
wait 24
up up
wait 128
up right
down down
wait 56
up down
down left
wait 72
up left
down up
wait 16
up up
down right
wait 16
down up
wait 80
up right
wait 56
up up
down left
wait 80
up left
down left
down up
wait 72
up left
up up
down 2
wait 8
up 2
down right
down up
wait 442
up right
up up
down 3
wait 8
up 3
down left
wait 32
up left
down down
wait 84
up down
down right
wait 488
up right
down up
wait 56
down right
wait 32
up up
wait 24
up right
down down
wait 47
#: at 0 7b6c0f7ab762ffda
#: at 118 325b33db50671c0c
#: at 236 0db15414dd3aa509
#: at 354 beca344e179f522c
#: at 472 0ce49380a9e50729
#: at 590 1a3d6717180f754c
#: at 708 cbe1391bad0dc4e9
#: at 826 f93b0fb9cbd36236
#: at 944 e17e5a43004ba7d3
#: at 1062 070233b1beb8ce20
#: at 1180 f1a54b098393c7e5
#: at 1298 0518976da63eca15
#: at 1416 f35218758bb2694e
#: at 1534 323db3dfa96ecb17
#: at 1652 ad8e81c646b989b3
#: at 1770 c43d8a9b4854bcc1
#: at 1888 ebf52cc4647d8d9c
#: at 2006 1f309d96ca9feb5a
#: at 2124 6a6f6ba763ab59fd
#: at 2242 a60f58d71e72d5ef
#: at 2360 f54ed8007623af11
#: at 2478 f171662e6543a04f
#: at 2596 239e51bfb5e3ae11
#: at 2714 6fbe86aca9181c94
#: at 2832 a6ccf92ad0556d51
#: at 2855 7444755ca9946686
