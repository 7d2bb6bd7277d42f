playproof 1
game guardians
seed 1
stage night-24
# Reaches clear.
start
down right
wait 194
down up
wait 1
up up
wait 139
up right
down 3
wait 8
up 3
down right
wait 20
up right
down up
wait 24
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
wait 1
up up
wait 62
up right
down 3
wait 8
up 3
down right
wait 11
up right
down space
wait 2
up space
down right
wait 17
up right
down right
down down
wait 32
up right
up down
down right
wait 32
up right
down left
wait 40
up left
down right
wait 1
up right
down left
wait 24
up left
down 1
wait 8
up 1
down right
wait 275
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
wait 76
up right
wait 72
down right
wait 64
down space
wait 25
up space
wait 28
up right
down 3
wait 8
up 3
down right
wait 381
up right
down space
wait 2
up space
down up
wait 14
down right
wait 16
up up
wait 2
down up
wait 32
up up
wait 24
up right
down up
wait 96
up up
down right
wait 60
#: at 0 3cdac1d49e92aa4b
#: at 80 c3e9ce9a6f107914
#: at 160 53fb87a4de5a2dfb
#: at 240 e66b2acd4f46cf3a
#: at 320 4a3f5c8d0c191b7a
#: at 400 1f1f346153f0a670
#: at 480 7253cf31b9839115
#: at 560 776c4beed181fba4
#: at 640 66c00e578f716bd7
#: at 720 100c1ebd6076d37d
#: at 800 db334f1a25838c4e
#: at 880 ce9cffc7fcca83b6
#: at 960 b2dc142727f0280d
#: at 1040 f3301f11805b5f02
#: at 1120 f5bba796adac5680
#: at 1200 05c7de280a4353c6
#: at 1280 1166c55dae4e3bb4
#: at 1360 c9ecdcfa756c9916
#: at 1440 f4fa9d4e02dbe3a2
#: at 1520 51e390d71a5e1812
#: at 1600 9e235b94b7180ff0
#: at 1680 da55a7e74949aef9
#: at 1760 5662645fc6049d65
#: at 1840 4507b2f28d52de2a
#: at 1920 dbb0e484fab12e36
#: at 1937 f83a306feab8c746
