playproof 1
game guardians
seed 1
stage night-15
# Reaches clear.
start
down 2
wait 8
up 2
down right
down space
wait 25
up space
down up
wait 78
up up
wait 55
up right
down 3
wait 8
up 3
down left
wait 45
up left
down up
wait 160
down left
wait 32
up up
wait 16
up left
down 2
wait 8
up 2
down right
down up
wait 155
up up
wait 27
down space
wait 25
up right
up space
down left
wait 14
up left
down left
down space
wait 25
up left
up space
wait 28
down right
wait 52
#: at 0 693a0a2a281977b8
#: at 60 27b5b24ac5e27f7b
#: at 120 5cfa217431af3ac6
#: at 180 b66106b6e1e14933
#: at 240 de7ecbdc6efcc53a
#: at 300 8fdd18e44ac13e6a
#: at 360 8e39a394e2268f42
#: at 420 c4665dfa6addf5d8
#: at 480 6e52d20fb0e836dd
#: at 540 faa4d53c47d1e0f3
#: at 600 4687a409fc748ce0
#: at 660 86cc22f841882297
#: at 720 53ad98cbcf2af9cc
#: at 761 c1abafcfa3906eec
