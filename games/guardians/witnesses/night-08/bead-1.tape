playproof 1
game guardians
seed 1
stage night-08
# Reaches bead-1.
start
down 3
wait 8
up 3
down right
down up
wait 272
up up
wait 103
#: at 0 2b016c9262c9e53d
#: at 60 b41a8cda6ac4df5f
#: at 120 72d3c558b2cb6ce4
#: at 180 426544288c7fb965
#: at 240 78877c09f1c54406
#: at 300 7e96e4a89c933c08
#: at 360 62615c3845c645a2
#: at 383 4040b6e2b66f6fe2
