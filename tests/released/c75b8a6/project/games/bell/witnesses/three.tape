playproof 1
game bell
seed 1
# Reaches three.
start
down space
wait 13
up space
down space
wait 4
up space
down space
wait 1
#: at 0 34499569f0391857
#: at 18 a464dfab167e4e6d
