playproof 1
game guardians
seed 1
stage night-34
# Reaches clear.
start
down 2
wait 11
up 2
down right
wait 43
down space
wait 113
up space
down space
wait 25
up space
down up
wait 147
up right
up up
down 1
wait 8
up 1
down right
wait 753
down up
wait 677
up up
wait 129
up right
down 2
wait 8
up 2
down right
down up
wait 316
up up
wait 38
up right
down 3
wait 8
up 3
down right
wait 308
down up
wait 220
up up
wait 408
down up
wait 500
up up
up right
down left
down up
wait 211
up left
up up
down 2
wait 8
up 2
down right
wait 311
up right
down left
down space
wait 193
up space
wait 60
up left
down left
down space
wait 25
up left
up space
down right
wait 21
up right
down left
down up
wait 159
up up
wait 76
down space
wait 71
up left
up space
down 3
wait 8
up 3
down left
wait 280
down up
wait 108
up left
up up
down left
wait 204
down up
wait 160
up left
up up
down left
wait 144
up left
down left
down up
wait 160
up up
down down
wait 16
#: at 0 34429232eafdda17
#: at 246 f94ada1ce66dd7d7
#: at 492 a73a070cf50c422e
#: at 738 f4e764b94f31dc58
#: at 984 dcd07aa654acb384
#: at 1230 829367b2531b320a
#: at 1476 4da94b801cbbc2ba
#: at 1722 0c0a9ee98238dcc8
#: at 1968 e035fb84613374ad
#: at 2214 b4a4b762f03b09c9
#: at 2460 997c0e0960389faa
#: at 2706 4299a92241a45704
#: at 2952 35c7a6feacc20a27
#: at 3198 1350fabff9ff9ff4
#: at 3444 6d9bffb15db5dc3e
#: at 3690 3f03fd0b9b75cbd5
#: at 3936 a43ad8abee38e6d2
#: at 4182 d3da8fc99889831b
#: at 4428 7675adbfee4bdd6c
#: at 4674 5de1bd5624d19e38
#: at 4920 698409c341040dec
#: at 5166 6b2868ac35ff0dc4
#: at 5412 d05d19117fb87744
#: at 5658 48e3e0af75f53980
#: at 5904 cd8c6f0abf5e008d
#: at 5927 672656b1c72b055c
