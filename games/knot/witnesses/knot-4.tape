playproof 1
game knot
seed 7
# Reaches knot-4.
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
pointer up
wait 500
pointer down 427.4795309553524 331.77758592416
wait 1
pointer move 548.8 360
wait 1
pointer up
wait 2
pointer down 649.3840661726892 356.7403590269387
wait 1
pointer move 731.2 441.6
wait 1
pointer up
wait 1
pointer down 533.4296462278603 410.6454106036513
wait 1
pointer move 640 360
wait 1
pointer up
wait 1
pointer down 862.0031117563467 406.2744130427723
wait 1
pointer move 823.0446002106357 354.8054996205345
wait 1
pointer up
wait 1
pointer down 537.0814071789123 292.9442024672667
wait 1
pointer move 548.8 278.4
wait 1
pointer up
wait 1
pointer down 823.0446002106357 354.8054996205345
wait 1
pointer move 822.4 115.20000000000002
wait 1
pointer up
wait 500
pointer down 795.6616703181662 527.0596493734629
wait 1
pointer move 640 523.2
wait 1
pointer up
wait 1
pointer down 680.9319250160042 467.77783323129626
wait 1
pointer move 548.8 115.20000000000002
wait 1
pointer up
wait 1
pointer down 558.2470049040786 144.11465469995008
wait 1
pointer move 548.8 360
wait 1
pointer up
wait 1
pointer down 765.9050475134138 160.49027220201313
wait 1
pointer move 731.2 360
wait 1
pointer up
wait 1
pointer down 516.4815482524812 370.6634036147263
wait 1
pointer move 366.40000000000003 115.20000000000002
wait 1
