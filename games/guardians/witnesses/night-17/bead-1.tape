playproof 1
game guardians
seed 1
stage night-17
# Reaches bead-1.
start
down 3
wait 8
up 3
down right
down up
wait 288
up right
up up
down right
wait 68
#: at 0 6771d00ea3c0fc37
#: at 60 eeb559f3e5f71ebf
#: at 120 2bcc6870ee4ccb38
#: at 180 b35e50bde14917b9
#: at 240 1497b6be0a9ae421
#: at 300 7c9625a7cdb57c4a
#: at 360 50ae2c1fac8859e3
#: at 364 5df3ce74a6d681ba
