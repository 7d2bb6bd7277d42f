playproof 1
# Each hero at rest, and on the very tick on which its attack does damage.
game bonemaze
size 640 360
start
cheat clear
cheat spawn swordsman
set hero.at.y 1
set hero.facing.x -0.6
set hero.facing.y 0.8
set enemies[0].at.x 1.7
set enemies[0].at.y 1.2
camera 0.6 3.4 5.6 0.6 0.8 1
wait 0.5s
expect hero.action == ready
shot hero-{stage}
until enemies[0].flinch > 0 within 3s
shot hero-{stage}-blow
