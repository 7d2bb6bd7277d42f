playproof 1
game guardians
seed 1
stage night-12
# Reaches bead-1.
start
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 55
up right
down left
down up
wait 1
up up
wait 55
up left
down right
wait 30
down up
wait 1
up up
wait 59
down space
wait 43
up space
down up
wait 78
up up
wait 9
#: at 0 9f852c3dfb51dbe7
#: at 60 33946347e9a30951
#: at 120 683f65fe70377b2a
#: at 180 e43911962086c06f
#: at 240 c3b4a6c22e1454ab
#: at 300 a7bc8f3e8aa79db3
#: at 340 c152850245db2525
