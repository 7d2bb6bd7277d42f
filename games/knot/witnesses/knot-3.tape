playproof 1
game knot
seed 7
# Reaches knot-3.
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
#: at 0 62d541964866ae21
#: at 60 ae03a5ae7e10fa99
#: at 120 34e0050f8344c6f8
#: at 180 4b71cadb2ed0a156
#: at 240 f3956c2dd0ea7639
#: at 300 ddfb09d6ef1ade5f
#: at 360 41963b2daa0c5144
#: at 420 518336aad156ba81
#: at 480 858bf65ffb2f5be0
#: at 540 aafde0286981a624
#: at 600 fb31c37aba321579
#: at 660 50f24b50957d6688
#: at 720 7c6f01bf0222a493
#: at 780 c7c66920d885190b
#: at 840 5b41d9bed3b981ec
#: at 900 b0da37fb74d18728
#: at 960 117613124f0b5c91
#: at 1020 311c6c7a23090f56
#: at 1028 07605ff143dcb948
