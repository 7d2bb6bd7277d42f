playproof 1
# Every door icon shows, over one, two and three doors, wherever the camera follows the hero.
#: rules-only
#: sizes 640x360 360x640 480x480 840x360
game bonemaze
size 640 360
start
cheat god

cheat goto 1 1
cheat clear
wait 0.5s
expect doors.length == 3
set hero.at.x -6.6
shot doors-3-left
set hero.at.x 6.6
shot doors-3-right

cheat goto 1 4
cheat clear
wait 0.5s
expect doors.length == 2
set hero.at.x -6.6
shot doors-2-left
set hero.at.x 6.6
shot doors-2-right

cheat goto 1 6
cheat clear
wait 0.5s
expect doors.length == 1
set hero.at.x -6.6
shot doors-1-left
set hero.at.x 6.6
shot doors-1-right
