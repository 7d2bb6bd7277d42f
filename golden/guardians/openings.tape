playproof 1
# Every night as it opens. Grain is shed here and in most scenes, as it does not compress.
#: sizes 390x844
#: langs en ko
game guardians
size 640 360
shed-effects 1
start
wait 30
expect state == play
shot {stage}
