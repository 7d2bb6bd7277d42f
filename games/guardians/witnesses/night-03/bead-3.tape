playproof 1
game guardians
seed 1
stage night-03
# Reaches bead-3.
start
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 41
down space
wait 61
up space
down up
wait 84
up up
wait 147
#: at 0 693a0a2a281977b8
#: at 60 d064c1b5e7d76f15
#: at 120 4d0fefd82078d299
#: at 180 8a6d2f638ba8d291
#: at 240 a1be65e21f23eca7
#: at 300 a0ab6fc363d8294a
#: at 342 f05a4767715285ce
