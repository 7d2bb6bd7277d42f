playproof 1
game guardians
seed 1
stage night-35
# Reaches clear.
start
down right
wait 506
up right
down 3
wait 8
up 3
down left
wait 22
up left
down up
wait 88
down left
wait 32
up up
wait 16
down up
wait 16
up up
wait 24
up left
down 1
wait 8
up 1
down right
down up
wait 1
up up
wait 337
up right
down 2
wait 8
up 2
down right
wait 14
down up
wait 197
up up
wait 61
down space
wait 57
up space
down up
wait 85
up up
wait 160
down space
wait 25
up space
down up
wait 85
up up
wait 111
up right
down left
wait 140
up left
wait 21
down 3
wait 8
up 3
down right
wait 472
down up
wait 168
up right
up up
down right
wait 240
down up
wait 16
up up
wait 24
up right
wait 48
down right
wait 115
up right
down down
wait 20
down right
wait 20
up right
wait 60
down left
wait 60
up left
down right
wait 24
up right
up down
down 1
wait 8
up 1
down right
wait 26
down up
wait 196
up up
wait 246
up right
down 3
wait 8
up 3
down left
wait 130
down up
wait 8
up left
up up
down space
wait 2
up space
down right
wait 32
down up
wait 32
up right
up up
down down
wait 16
up down
down right
wait 32
down up
wait 32
up up
wait 25
down up
wait 32
up right
up up
down 1
wait 8
up 1
down right
wait 455
up right
down 3
wait 8
up 3
down right
down down
wait 32
up right
wait 120
up down
down right
wait 138
down up
wait 24
up up
wait 8
up right
down up
wait 128
down left
wait 48
up left
up up
down 2
wait 8
up 2
down right
down space
wait 172
up right
up space
down 1
wait 8
up 1
down right
down up
wait 261
up up
wait 116
up right
down 2
wait 8
up 2
down right
down up
wait 85
up up
wait 76
up right
down 3
wait 8
up 3
down right
wait 40
up right
down up
wait 120
down right
wait 104
up up
wait 51
#: at 0 56c73f8a5f67ccc3
#: at 256 8adb76c859897896
#: at 512 9941658ab6f1e7b7
#: at 768 68aee177fd7eacc6
#: at 1024 94a4983c8856c194
#: at 1280 153b221bfdb77706
#: at 1536 3f62382118d7444d
#: at 1792 f699bbb320aa8496
#: at 2048 d9262300444fa71f
#: at 2304 d28a549861cfeea4
#: at 2560 4a7eef0f792d893f
#: at 2816 c1e320223b65fbe1
#: at 3072 ebfc28e235fc5719
#: at 3328 412f4e910557523b
#: at 3584 8980cfbdd7e9aae3
#: at 3840 013e5589a4ddb5eb
#: at 4096 5678b6238db3a2d0
#: at 4352 8eb7ebaae58a6d43
#: at 4608 6f90a3613eea117e
#: at 4864 7e5d9ecea5a154a7
#: at 5120 4c2aa7a11aea0e4b
#: at 5376 c2dcb5c01c657488
#: at 5632 2c7223feca3c5ba2
#: at 5888 d8de1f57a3d46f5c
#: at 6144 9de35d61594ca048
#: at 6148 d59b399f4ee65e63
