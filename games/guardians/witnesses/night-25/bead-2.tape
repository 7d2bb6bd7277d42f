playproof 1
game guardians
seed 1
stage night-25
# Reaches bead-2.
start
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 46
down space
wait 25
up right
up space
down left
wait 14
down up
wait 1
up up
wait 48
up left
down right
down space
wait 25
up right
up space
wait 14
down left
down up
wait 57
up up
wait 34
down space
wait 25
up left
up space
down 3
wait 8
up 3
down up
wait 72
down right
wait 264
up up
wait 72
up right
down 1
wait 8
up 1
down right
wait 772
up right
down 3
wait 8
up 3
down right
wait 168
up right
down down
wait 128
up down
down right
wait 134
up right
down left
down up
wait 16
up left
wait 48
#: at 0 9c4f875c676e1bc6
#: at 83 aa5ac21adf16fd10
#: at 166 af6a3002c7b1a61c
#: at 249 9e6fe563eba11cb2
#: at 332 abdc7623fcb74daa
#: at 415 5dc3d88b18f44c2c
#: at 498 11fa2b397b721bd9
#: at 581 164ca36307b2ea6a
#: at 664 ecd5ea87ec274c9b
#: at 747 ebf9cfa46542f9a2
#: at 830 311e8c2afd65618b
#: at 913 845cbb6408dadc57
#: at 996 c32c8f8671b7046c
#: at 1079 a0ae8e5867aaa3e7
#: at 1162 1ebee8a18cb466f0
#: at 1245 54e7e7b38565e155
#: at 1328 d8794a17037eaa8e
#: at 1411 d6255f46d5c1883c
#: at 1494 bd222e9b607a4853
#: at 1577 dcca1a8273709b74
#: at 1660 67dfeec25ff2d29b
#: at 1743 3284646f252be46b
#: at 1826 05018d2bc946ec05
#: at 1909 5645eb6df76c5938
#: at 1992 2d74b64de4eebf04
#: at 1996 041f993954552453
