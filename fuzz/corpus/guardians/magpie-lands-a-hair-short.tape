# The magpie's step ends a rounding error above the floor. It is put down, and must be grounded.
playproof 1
game guardians
seed 596281
stage night-05
down left
down 2
down tab
up 2
down pad-a
wait 3
axis left-x 0.58
up tab
wait 5
up pad-a
wait 7
down down
wait 1
down 2
axis left-y -0.55
wait 5
down tab
wait 1
axis left-y -0.37
wait 3
down pad-left-shoulder
wait 6
expect magpie.grounded == true
