playproof 1
game guardians
seed 1
stage night-09
# Reaches clear.
start
down right
wait 441
down up
wait 1
up up
wait 77
down up
wait 1
up up
wait 168
up right
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 98
down up
wait 84
up up
wait 139
down up
wait 1
up up
wait 48
down space
wait 25
up right
up space
down 3
wait 8
up 3
down left
wait 24
up left
down up
wait 160
up up
down left
wait 56
#: at 0 281d47a1313d2032
#: at 60 c23bdffa4e0c2017
#: at 120 468035c5729eed98
#: at 180 2b1848d943abdd2a
#: at 240 9259fc5f278df785
#: at 300 66d7d2eb03834c77
#: at 360 f654f7ec9b45f14b
#: at 420 d53c399bddd409c8
#: at 480 3da6ebdda11417ec
#: at 540 8da503bd0ac910ea
#: at 600 cac38adfe39f59bc
#: at 660 fac6202722b68acc
#: at 720 023d98fb3370f335
#: at 780 df298c721647c63d
#: at 840 fe44c25986fa937e
#: at 900 b8c0988aef29013e
#: at 960 a11008052e8e7044
#: at 1020 b1aed259ea57fc74
#: at 1080 4c825960b85225ef
#: at 1140 86c90dcf8838c935
#: at 1200 6d12e904f166601b
#: at 1260 8fe39ab4792bcbbf
#: at 1320 0a844b37e9d0c1f2
#: at 1340 ba6a66ab6e1c002e
