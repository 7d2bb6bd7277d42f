playproof 1
# Each boss just before and just after each change of phase.
game bonemaze
size 640 360
start
cheat god

cheat goto 1 7
set hero.at.y 2.5
expect enemies[0].kind == gravedigger
until enemies[0].activity == windup within 8s
wait 0.4s
cheat boss-hp 0.505
expect enemies[0].phase == 1
shot gravedigger-before-phase-2
cheat boss-hp 0.495
until enemies[0].phase == 2 within 1
wait 0.5s
shot gravedigger-phase-2

cheat goto 2 7
set hero.at.y 2.5
expect enemies[0].kind == witch
until enemies[0].activity == windup within 8s
wait 0.4s
cheat boss-hp 0.555
expect enemies[0].phase == 1
shot witch-before-phase-2
cheat boss-hp 0.545
until enemies[0].phase == 2 within 1
wait 0.5s
shot witch-phase-2

cheat goto 3 7
set hero.at.y 2.5
expect enemies[0].kind == king
until enemies[0].activity == windup within 8s
wait 0.4s
cheat boss-hp 0.665
expect enemies[0].phase == 1
shot king-before-phase-2
cheat boss-hp 0.655
until enemies[0].phase == 2 within 1
wait 0.5s
shot king-phase-2
until enemies[0].activity == windup within 8s
wait 0.4s
cheat boss-hp 0.335
expect enemies[0].phase == 2
shot king-before-phase-3
cheat boss-hp 0.325
until enemies[0].phase == 3 within 1
wait 0.5s
shot king-phase-3
