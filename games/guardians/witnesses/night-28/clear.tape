playproof 1
game guardians
seed 1
stage night-28
# Reaches clear.
start
down 3
wait 8
up 3
down left
wait 43
up left
down up
wait 94
down left
wait 34
up up
wait 16
up left
down 2
wait 8
up 2
down right
down space
wait 30
up space
down space
wait 131
up space
wait 46
up right
down 1
wait 8
up 1
down right
down up
wait 1
up up
wait 415
up right
down 3
wait 8
up 3
down right
wait 216
down up
wait 72
up right
wait 30
down right
wait 9
up right
down left
wait 25
up left
up up
down space
wait 2
up space
down right
wait 13
down up
wait 32
up up
wait 64
up right
down 2
wait 8
up 2
down right
down space
wait 110
up right
up space
wait 69
down right
wait 88
down space
wait 25
up right
up space
down 1
wait 8
up 1
down right
down up
wait 1
up up
wait 919
up right
down 3
wait 8
up 3
down left
wait 63
up left
down right
wait 500
down up
wait 248
up right
wait 56
up up
down left
wait 48
up left
down 1
wait 8
up 1
down right
down up
wait 170
up up
wait 59
#: at 0 441fdf0adc8a2cb5
#: at 153 5fdd0433ed3a5364
#: at 306 3065a5b2ba661dea
#: at 459 b3c94af329bb6ce2
#: at 612 2cda6dc42395774c
#: at 765 e53725efe10851cc
#: at 918 17aefd03c141f31d
#: at 1071 b6640c05e5d02cf4
#: at 1224 fe76d15d8b9f2ec3
#: at 1377 a409c189bbff6ccc
#: at 1530 db5c4f454ae322b6
#: at 1683 7dbdeec07b2dfb9f
#: at 1836 738c9bd59bf357f9
#: at 1989 3d906b228350dd32
#: at 2142 0ce4884b7ff418c1
#: at 2295 408a167861688058
#: at 2448 cb900d5d1cc93b33
#: at 2601 257e38f48b35d9d5
#: at 2754 55dc0e1602a3ddd4
#: at 2907 c291081d1684576a
#: at 3060 be7f02660b523cf6
#: at 3213 86e33bfa24f5ff87
#: at 3366 2fe65bc9bfc22631
#: at 3519 51c710f76b4a82e9
#: at 3672 fb24e61720156364
#: at 3693 78b26947bbf3b816
