playproof 1
game guardians
seed 1
stage night-26
# Reaches clear.
start
down 2
wait 8
up 2
down right
down space
wait 26
up space
down space
wait 22
up space
wait 13
down up
wait 1
up up
wait 61
down space
wait 78
up space
wait 108
up right
wait 76
down right
wait 80
down space
wait 25
up right
up space
down 3
wait 8
up 3
down right
wait 144
up right
down up
wait 16
down right
wait 268
up up
wait 120
down down
wait 68
up down
wait 264
up right
down space
wait 2
up space
down left
down up
wait 208
up up
wait 172
up left
down up
wait 32
up up
down left
wait 364
up left
down up
wait 32
up up
down left
wait 200
up left
down 2
wait 8
up 2
down right
down space
wait 25
up space
down space
wait 176
#: at 0 66b7ca66dd03b870
#: at 108 188a76ced1bb7f8c
#: at 216 48f0cc35c2f30ffe
#: at 324 9f5ec500f243073f
#: at 432 72c8aaa96e8e3380
#: at 540 c0c0867830b6a896
#: at 648 13745872b8fb7dce
#: at 756 15e5890fb3c3dc17
#: at 864 6fc9bad76de1f2ab
#: at 972 d7d197f434407bee
#: at 1080 9d8f3d9b6e559cbb
#: at 1188 d1ce3160940ee96c
#: at 1296 8bb587338c6b072c
#: at 1404 3652f6bb934e4f8b
#: at 1512 076c5bd374427ff7
#: at 1620 01ccf679cb793262
#: at 1728 81862bc39ee117a0
#: at 1836 93f16e22d635b542
#: at 1944 cb5f47c6b4aa8247
#: at 2052 79d235a37d0a556c
#: at 2160 3b01e1bf26a4b9c6
#: at 2268 cae37434934e38f6
#: at 2376 0ed5c420de936ce6
#: at 2484 0ebbc64b5e3dcfcb
#: at 2592 eddaba41911d84f1
#: at 2605 ab29fe4cede9f47e
