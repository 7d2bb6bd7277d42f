playproof 1
game guardians
seed 1
stage night-12
# Reaches clear.
start
down right
down up
wait 1080
up up
wait 32
up right
down 2
wait 8
up 2
down right
wait 188
up right
down 1
wait 8
up 1
down left
down up
wait 469
up up
wait 337
up left
down 2
wait 8
up 2
down left
down up
wait 141
up up
wait 76
up left
down 3
wait 8
up 3
down right
wait 490
down up
wait 63
up right
up up
down down
wait 16
up down
down right
wait 56
up right
down 1
wait 8
up 1
down right
wait 676
down up
wait 1
up up
wait 129
up right
down 3
wait 8
up 3
down left
wait 64
up left
down right
wait 8
up right
down up
wait 183
up up
down right
wait 58
#: at 0 9f852c3dfb51dbe7
#: at 171 e2354ad44fdcfd5a
#: at 342 8342cfbb187235a9
#: at 513 150e45d91f1a6962
#: at 684 7daf1971b89caa46
#: at 855 6cf5d80ecc7ab8b6
#: at 1026 bcc6aa757d79244e
#: at 1197 14e0b69a75f51ac8
#: at 1368 0db45ed3313243e2
#: at 1539 7a0bfd65f6f6065d
#: at 1710 1de62f3ab09a0056
#: at 1881 cdae8d46e77b00a1
#: at 2052 fd08c487c6666a2a
#: at 2223 6bcf8092102380d5
#: at 2394 3d620cf86fbf58b6
#: at 2565 216d716071c4c37e
#: at 2736 eeecb1e005964172
#: at 2907 535a5033574ffb14
#: at 3078 645296388027e6c7
#: at 3249 84367edc9e3aa7da
#: at 3420 bd701f5b828fa41c
#: at 3591 c9aed7ade7c21fa7
#: at 3762 d03ef29387107816
#: at 3933 bcd986530594668b
#: at 4104 536036c75cc6799f
#: at 4115 c18a97ad298b4316
