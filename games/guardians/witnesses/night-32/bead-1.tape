playproof 1
game guardians
seed 1
stage night-32
# Reaches bead-1.
start
down left
down up
wait 65
up up
wait 142
up left
down 3
wait 8
up 3
down left
wait 142
up left
down up
wait 40
up up
down left
wait 24
down up
wait 32
up up
wait 48
up left
down up
wait 80
up up
down space
wait 2
up space
down left
down up
wait 32
up left
wait 24
up up
down right
wait 8
down up
wait 32
up up
wait 16
down up
wait 120
up right
up up
down right
wait 24
down up
wait 32
up up
wait 48
down up
wait 32
up up
wait 56
up right
down 2
wait 8
up 2
down right
down space
wait 277
up right
up space
down 3
wait 8
up 3
down right
wait 304
down up
wait 93
#: at 0 adc96d6795a10198
#: at 70 e671efdc701b3a6e
#: at 140 2894521286b1e9cd
#: at 210 467be54502fa2eab
#: at 280 4af6df0abe4e3506
#: at 350 d56aad2e199b56d4
#: at 420 d54302dd74791904
#: at 490 5e220d50a47e50c8
#: at 560 ffcc590de8bcdf6b
#: at 630 bd7aa7381122c6d6
#: at 700 98ffccf1ed7cbad9
#: at 770 5d187b6b4e381a65
#: at 840 4912669665297eb2
#: at 910 dc482916545c69ac
#: at 980 b9e25550fcdf3efc
#: at 1050 a7f6d70bf6ea2799
#: at 1120 4f4811b1680d3df7
#: at 1190 29e80815d9512ad8
#: at 1260 52aed6098d415ae4
#: at 1330 f90d76f90125c231
#: at 1400 b04cc6a21b9b6b46
#: at 1470 a3afc35889996d10
#: at 1540 21c4f057679c1d39
#: at 1610 9a20a843358c3a8f
#: at 1680 d385d40529476c1b
#: at 1697 9cffd053e6cffb20
