playproof 1
game guardians
seed 1
stage night-07
# Reaches bead-2.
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
wait 280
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
wait 80
up left
down right
wait 16
down up
wait 104
up right
wait 56
up up
down left
wait 112
up left
down left
down up
wait 40
up left
up up
down left
wait 48
up left
down down
wait 96
up down
down right
wait 328
down up
wait 220
#: at 0 7b6c0f7ab762ffda
#: at 100 010ef634dc4e6b8d
#: at 200 2683ea6e2179109a
#: at 300 d6dbb29860990b39
#: at 400 517a339b95a12d2f
#: at 500 4b777a6529962d08
#: at 600 a3648aafb47c8b24
#: at 700 dbdc88e035504e46
#: at 800 391e89c87567503f
#: at 900 13511b067af1406c
#: at 1000 b82922848112e7f6
#: at 1100 3d3ce58d01820324
#: at 1200 4be57f81e176938f
#: at 1300 26d2290e406467e2
#: at 1400 2994d7a0f77ddd04
#: at 1500 d607cf49396fca2a
#: at 1600 963ef802ecc35b77
#: at 1700 c7e52de73e866d88
#: at 1800 89d593b2178d12e9
#: at 1900 04504f71be564c42
#: at 2000 e253e7e3b74007e5
#: at 2100 5862eeb9733de7fc
#: at 2200 cb12e28832650123
#: at 2300 37991b7eddf23d4d
#: at 2400 2ff39b8c93e327fc
#: at 2406 bd0a0ea42b66d9cb
