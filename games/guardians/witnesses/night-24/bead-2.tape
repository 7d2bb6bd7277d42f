playproof 1
game guardians
seed 1
stage night-24
# Reaches bead-2.
start
down 2
wait 8
up 2
down right
down up
wait 417
up up
wait 55
down space
wait 73
#: at 0 3cdac1d49e92aa4b
#: at 60 be6c88d95ec46c26
#: at 120 fdc81292023613a6
#: at 180 58827786e963fed8
#: at 240 0b93deec7e98460c
#: at 300 7d060e370dbb8a41
#: at 360 f64b5fdb00032105
#: at 420 73ae4133182b1aeb
#: at 480 f27cc814365a0d48
#: at 540 e3e7db6bf7507ced
#: at 553 dbfef5c8de3b58a8
