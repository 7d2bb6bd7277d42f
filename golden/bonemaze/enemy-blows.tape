playproof 1
# On the tick on which each kind of fighter hurts the hero, its weapon is sweeping.
#: rules-only
game bonemaze
tune heroes[0].range 0
size 640 360
start
cheat goto 1 7
cheat clear
set hero.at.y 0.5
save empty

load empty
cheat spawn swordsman
until hero.mercy > 0 within 12s
shot swordsman-blow

load empty
cheat spawn shield_bearer
until hero.mercy > 0 within 12s
shot shield-bearer-blow

load empty
cheat spawn swarm
until hero.mercy > 0 within 12s
shot swarm-blow

load empty
cheat spawn champion
until hero.mercy > 0 within 12s
shot champion-blow

load empty
cheat spawn gravedigger
until hero.mercy > 0 within 12s
shot gravedigger-blow

load empty
cheat spawn king
until hero.mercy > 0 within 12s
shot king-blow
