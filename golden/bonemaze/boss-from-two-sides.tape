playproof 1
# Walks in on the first boss, and photographs the last tick of its first phase from two sides.
game bonemaze
size 640 360
start
cheat god
cheat goto 1 6              # the room before the boss
cheat clear
set hero.at.y -3.5
down w                      # through its one door
until room == 7 within 3s
wait 0.7s
up w
until enemies[0].activity == windup within 10s
wait 0.5s
cheat boss-hp 0.501         # its second phase begins at 0.5
expect enemies[0].phase == 1
camera 6.5 5 4.5 0 1.6 -1
shot boss-from-the-right
camera -8 6 1 0 1.6 -1
shot boss-from-the-left
cheat boss-hp 0.5
wait 1
expect enemies[0].phase == 2
