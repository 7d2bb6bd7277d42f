playproof 1
# The choice of hero and a fight in a tall window, in Korean.
game bonemaze
size 360 640
lang ko
tap enter
wait 30
expect screen == heroes
shot heroes-portrait-ko
start
cheat goto 3 2
cheat give storm
cheat give ward
cheat give guardian_skull
down w
wait 0.6s
up w
until threats.length >= 2 within 10s
wait 0.4s
shot fight-portrait-ko
