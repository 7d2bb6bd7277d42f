playproof 1
game guardians
seed 1
stage night-03
# Reaches clear.
start
down right
wait 233
down up
wait 1
up up
wait 116
up right
down 2
wait 8
up 2
down right
wait 35
down up
wait 1
up up
wait 76
down space
wait 25
up space
down up
wait 1
up up
wait 76
up right
down 3
wait 8
up 3
down right
down up
wait 376
up right
up up
down right
wait 125
#: at 0 693a0a2a281977b8
#: at 60 e2f1fbab34bf0045
#: at 120 61442508ef2c495f
#: at 180 123e03f13deff66b
#: at 240 25f4f38cbe9fa0e6
#: at 300 beeb4640b2d45c4f
#: at 360 a5b26d98b9b054ea
#: at 420 db059094ff92a056
#: at 480 bb1551ac5de532b2
#: at 540 ca0cdb1d72e20f03
#: at 600 9ff23130f2c73b3e
#: at 660 1a9ca0375de35835
#: at 720 b8ba33eaa4c91d5b
#: at 780 cf5db4664a022614
#: at 840 55ce1ffa1dd6e95d
#: at 900 e9d0e1bedc23bfa0
#: at 960 a8773dffcd9a76cb
#: at 1020 8cc3b576f944bc68
#: at 1080 937cbb0a5b0cfe47
#: at 1081 e4e1897b56ebce2f
