playproof 1
game knot
seed 7
# Reaches knot-2.
start
pointer down 774.1281040462936 543.8214304175888
wait 1
pointer move 629.5033612035049 392.5353988684348
wait 1
pointer up
wait 500
pointer down 655.2702049592186 583.9164160720848
wait 1
pointer move 731.2 523.2
wait 1
pointer up
wait 1
pointer down 526.3189776808223 338.29119215465187
wait 1
pointer move 548.8 441.6
wait 1
pointer up
wait 1
pointer down 849.1680497917375 393.37135512433485
wait 1
pointer move 822.4 604.8
wait 1
#: at 0 62d541964866ae21
#: at 60 ae03a5ae7e10fa99
#: at 120 34e0050f8344c6f8
#: at 180 4b71cadb2ed0a156
#: at 240 f3956c2dd0ea7639
#: at 300 ddfb09d6ef1ade5f
#: at 360 41963b2daa0c5144
#: at 420 518336aad156ba81
#: at 480 858bf65ffb2f5be0
#: at 510 17615734a34e5c8e
