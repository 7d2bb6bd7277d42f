playproof 1
game knot
seed 7
# Reaches knot-1.
start
pointer down 774.1281040462936 543.8214304175888
wait 1
pointer move 629.5033612035049 392.5353988684348
wait 1
