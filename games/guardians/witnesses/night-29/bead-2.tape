playproof 1
game guardians
seed 1
stage night-29
# Reaches bead-2.
start
down 2
wait 8
up 2
down right
down space
wait 25
up space
down up
wait 288
up up
wait 76
down space
wait 25
up space
down space
wait 23
#: at 0 5dee73493ad2b828
#: at 60 3c0b55f8aed94fac
#: at 120 8b6d0809a77edaca
#: at 180 f11dfecc601e0ff0
#: at 240 a7567c7a6fa1185a
#: at 300 29c17c0e72e7b613
#: at 360 ec78ac517cb4647b
#: at 420 ded56d88c8c858b0
#: at 445 a80b6a561b3fe345
