playproof 1
game guardians
seed 1
stage night-01
# Reaches bead-3.
start
down 3
wait 8
up 3
down right
down up
wait 200
up right
up up
down right
wait 408
down up
wait 16
#: at 0 821a7d31c988eb23
#: at 60 8a32182562115545
#: at 120 7de91b88b8458a3f
#: at 180 eb570171339cfede
#: at 240 efd9a1e462b8e65f
#: at 300 cbee0266af5b807c
#: at 360 b1a5ac76d899a370
#: at 420 95fb805226d768b0
#: at 480 e0f8ea3d5b142507
#: at 540 07698e75663da976
#: at 600 042c0cecbd47fb39
#: at 632 a907b6818692d24c
