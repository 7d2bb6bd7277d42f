playproof 1
# An announced attack, and the rewards of each floor.
#: sizes 640x360 360x640
#: langs en ko
game bonemaze
size 640 360
start
cheat god
cheat goto 2 3
down w
wait 0.7s
up w
until threats.length >= 2 within 10s
wait 0.25s
expect threats[1].spent == false
shot announced

cheat goto 1 2
cheat enter shop
cheat gold 60
cheat give ember
cheat give ember
cheat give storm
down w a
wait 0.6s
up w a
wait 0.5s
expect prizes.length == 3
shot shop

cheat goto 2 2
cheat enter healing
cheat clear
wait 1s
expect prizes[0].kind == fountain
shot fountain

cheat goto 3 5
cheat enter chest
cheat clear
wait 1s
expect prizes[0].kind == chest
shot chest
