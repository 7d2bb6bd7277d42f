playproof 1
game raft
stage ford
tune speed 2
size 32 32
start
down right
wait 5
shot midway
