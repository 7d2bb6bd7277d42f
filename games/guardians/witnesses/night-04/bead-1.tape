playproof 1
game guardians
seed 1
stage night-04
# Reaches bead-1.
start
down right
wait 272
up right
down 3
wait 8
up 3
down right
wait 292
up right
down up
wait 24
down right
wait 208
#: at 0 eae06cdfd1314646
#: at 60 a9593d30630796d0
#: at 120 d52018ef83aa90b3
#: at 180 c6a4b22b5b9c6985
#: at 240 bab5811837d87ee1
#: at 300 c188923519e2bf33
#: at 360 65af248574b140e8
#: at 420 e32e609f6d67ca98
#: at 480 4624ab039ef94c14
#: at 540 0b4ede028694d921
#: at 600 2bfdd3a1d6d6affa
#: at 660 9915c687d5179a3e
#: at 720 767e59e62fb0518a
#: at 780 42c1846d8242292b
#: at 804 bf7f63286da1f2aa
