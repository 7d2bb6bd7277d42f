playproof 1
game knot
seed 7
# Reaches knot-1.
start
pointer down 774.1281040462936 543.8214304175888
wait 1
pointer move 629.5033612035049 392.5353988684348
wait 1
#: at 0 62d541964866ae21
#: at 2 4b28d4e7db4abc5c
