playproof 1
game guardians
seed 1
stage night-30
# Reaches clear.
start
down 2
wait 8
up 2
down right
wait 168
down space
wait 109
up space
down space
wait 109
up space
down space
wait 30
up space
down space
wait 18
up space
down up
wait 134
up right
up up
down left
wait 55
down space
wait 25
up left
up space
down 3
wait 8
up 3
down right
wait 40
down up
wait 32
up right
wait 96
down right
wait 32
up up
wait 272
down up
wait 64
up up
wait 62
#: at 0 164f7ad98a8bb250
#: at 60 5c86cab9ae0ddcf5
#: at 120 1c9b83842f34c9a9
#: at 180 b456b08e84f7b6c0
#: at 240 88165fe35f3a7795
#: at 300 e5a8fa3afdc368c9
#: at 360 d2680b034ffb0ba3
#: at 420 8a2da01de046606d
#: at 480 89bd4fb3f8575bd0
#: at 540 fba10c3e95a20c80
#: at 600 d0e93c7cd99a4812
#: at 660 6429e2f4ac5616b5
#: at 720 b2a23493c00f56b6
#: at 780 7f792ed8471d99bc
#: at 840 c89c0d07c73adfad
#: at 900 d743ad7236336da8
#: at 960 7ca7bc9e53c59f85
#: at 1020 2b1a4e51827b3f28
#: at 1080 48a16230cf468ab1
#: at 1140 61a80bebe71ccaa6
#: at 1200 df4dd7c3083a34c0
#: at 1260 c2f378c5c9c5dc3d
#: at 1262 50fa25cb4807ba5c
