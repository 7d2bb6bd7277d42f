playproof 1
game guardians
seed 1
stage night-21
# Reaches clear.
start
down right
wait 415
up right
down 2
wait 8
up 2
down right
wait 266
up right
down 1
wait 8
up 1
down right
wait 415
down up
wait 1
up up
wait 77
down up
wait 1
up up
wait 77
down up
wait 1
up up
wait 51
up right
down left
down up
wait 352
up up
wait 64
up left
down 2
wait 8
up 2
down right
down up
wait 159
up up
wait 55
up right
down left
wait 26
down up
wait 1
up up
wait 41
down space
wait 204
up left
up space
down 1
wait 8
up 1
down left
down up
wait 417
up up
wait 77
down up
wait 138
up left
down right
wait 390
up up
wait 64
up right
down 2
wait 8
up 2
down left
down space
wait 33
up space
down space
wait 25
up space
down up
wait 57
up left
wait 56
up up
down right
wait 76
down space
wait 25
up space
down up
wait 226
up right
up up
down 1
wait 8
up 1
down left
wait 324
up left
down down
wait 33
up down
down right
wait 819
up right
down down
wait 52
up down
down left
down up
wait 554
up left
up up
down 3
wait 8
up 3
down right
wait 131
down up
wait 72
up right
up up
down 1
wait 8
up 1
down right
wait 39
down up
wait 365
up up
wait 77
down up
wait 1
up up
wait 77
down up
wait 1
up up
wait 51
up right
down left
down up
wait 352
up up
wait 64
up left
down 3
wait 8
up 3
down right
wait 167
down up
wait 104
up right
wait 48
down left
wait 112
up left
up up
down left
wait 141
up left
down 1
wait 8
up 1
down left
down up
wait 417
up up
wait 77
down up
wait 133
up left
down right
wait 429
up right
up up
down 3
wait 8
up 3
down left
wait 24
up left
down left
down up
wait 88
up up
wait 72
down up
wait 112
up left
up up
down right
wait 16
up right
down up
wait 56
down right
wait 32
up up
wait 168
down up
wait 144
up up
wait 104
down up
wait 168
up right
up up
down right
wait 26
#: at 0 5561d483cf9a4c45
#: at 397 5fff3659c52fdaff
#: at 794 e1a7f20a176f1b1f
#: at 1191 78739e35cc94f83c
#: at 1588 d8b63a27d2cdafa8
#: at 1985 8d2d82752fd2acea
#: at 2382 da336f03acc49d31
#: at 2779 a84831402aed071b
#: at 3176 66e5cb7882f69fa4
#: at 3573 8f46708cda9e791c
#: at 3970 1f6ab235f3b8245a
#: at 4367 bb401f22ed0b4ec7
#: at 4764 aaed9be1590fc582
#: at 5161 5db9466fa0281a5b
#: at 5558 3997b12352ed7bab
#: at 5955 c0d4159e10230400
#: at 6352 bfaa166cea1ce77a
#: at 6749 a96aa689a4038e6f
#: at 7146 7b49dd9c17aa1962
#: at 7543 76d2ad1d762f2f65
#: at 7940 461ed411d28cefdc
#: at 8337 5c66e5ab8405328a
#: at 8734 5db9dc986f07b1fd
#: at 9131 6faa45ce7d10dd9f
#: at 9528 8d6f2b0994e0bd5b
