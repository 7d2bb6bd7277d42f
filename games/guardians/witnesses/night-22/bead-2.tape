playproof 1
game guardians
seed 1
stage night-22
# Reaches bead-2.
start
down right
wait 584
up right
down 2
wait 8
up 2
down right
down space
wait 25
up space
down up
wait 1
up up
wait 104
up right
down left
wait 21
up left
wait 40
down right
down space
wait 57
up right
up space
down 3
wait 8
up 3
down left
wait 8
up left
down up
wait 80
up up
down right
wait 8
down up
wait 80
up up
wait 224
up right
down up
wait 2
up up
down right
wait 24
up right
down down
wait 96
up down
down right
wait 104
down up
wait 88
up up
up right
down up
wait 25
#: at 0 cf8519f9c85963eb
#: at 66 ebf2309303b27818
#: at 132 49d5626b64f28b1c
#: at 198 66bfc96f909f46ae
#: at 264 984beef54a9db9ae
#: at 330 b0bbc0fe6f1010a3
#: at 396 3326e62c923ed1d2
#: at 462 f3e2b5e6403519df
#: at 528 618012ebfa7e720d
#: at 594 9889f810d67b0082
#: at 660 5f69d23fa707c7f9
#: at 726 77b77835507041f4
#: at 792 8f9301ed5ed865ab
#: at 858 3dcb89fec713fd9f
#: at 924 550b5712876d3873
#: at 990 2d5007913a2b4a35
#: at 1056 aded53b026dcc87c
#: at 1122 fd89e1098d18b22b
#: at 1188 d4126688f697fe6e
#: at 1254 24236c713959184e
#: at 1320 356b0400ddf85cf1
#: at 1386 9e8c6dbb0595b2be
#: at 1452 8c115c9c760ab1c1
#: at 1518 9bb8d228383aab1a
#: at 1584 2bdc96b2b8a22300
#: at 1587 1d5994a995813f87
