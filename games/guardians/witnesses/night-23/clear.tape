playproof 1
game guardians
seed 1
stage night-23
# Reaches clear.
start
down 2
wait 8
up 2
down left
down up
wait 162
up up
wait 34
down space
wait 25
up left
up space
down 3
wait 8
up 3
down left
wait 208
up left
down right
down up
wait 14
up right
down left
wait 32
up left
wait 120
up up
down left
wait 24
down up
wait 40
up up
wait 96
up left
down right
down down
wait 24
up right
up down
down space
wait 2
up space
down right
wait 480
down up
wait 32
up right
wait 72
down right
wait 32
up up
wait 301
#: at 0 730d90013efc618a
#: at 71 86b0720a480eeb93
#: at 142 3efa42a1f6d5efe3
#: at 213 687d30ed292afd05
#: at 284 c8cdd0e95b61e4ff
#: at 355 9f2c82a4531a2c6f
#: at 426 83a8558dc7212c8a
#: at 497 9a8ff1643da1d41f
#: at 568 1a98d26647014f10
#: at 639 827b4eb5f74c908b
#: at 710 39ef9a0ad6333d16
#: at 781 4b9776a73a89c613
#: at 852 c1032f5448905335
#: at 923 41ac91cb2d3e3c5b
#: at 994 72a951d67cec6772
#: at 1065 ada64feeddc3f060
#: at 1136 f67a7aa14a8f0348
#: at 1207 17c4d13f1a40bce9
#: at 1278 1e8fb1e9291c1140
#: at 1349 337837e43e4b5914
#: at 1420 ebd1d8e0bfaed8a6
#: at 1491 bcff8787e4f3c87e
#: at 1562 929134f6419c11c9
#: at 1633 b5b7f0808706a083
#: at 1704 24b56b4b22bd6b31
#: at 1714 1dbd304a2326e6a6
