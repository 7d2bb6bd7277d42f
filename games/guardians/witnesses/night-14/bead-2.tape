playproof 1
game guardians
seed 1
stage night-14
# Reaches bead-2.
start
down 2
wait 8
up 2
down right
down space
wait 31
up space
down space
wait 25
up space
down up
wait 354
up up
wait 41
down space
wait 64
up space
down space
wait 25
up space
down up
wait 1
up up
wait 47
#: at 0 048f770e09af547c
#: at 60 833ee2d5f69362c2
#: at 120 b54ef6ebc60c6048
#: at 180 6898a073c44ab0f7
#: at 240 0497fcea3df1a5ff
#: at 300 4bdf2513b2df6754
#: at 360 e218ac85caaabfd6
#: at 420 0944b984d3f44d64
#: at 480 e8e18b30a3197298
#: at 540 f877a5bf0416cb66
#: at 596 193f417a0cce480d
