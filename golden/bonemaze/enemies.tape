playproof 1
# Each enemy and elite, close up, as it winds up against a hero who cannot reach it.
game bonemaze
tune heroes[0].range 0
size 640 360
start
cheat god
cheat goto 1 7
cheat clear
set hero.at.x 1.5
set hero.at.y 0.9
camera -0.3 4.4 6.4 -0.3 1.2 -0.4
save empty

load empty
cheat spawn swordsman
set enemies[0].at.x -0.4
set enemies[0].at.y -0.4
until enemies[0].activity == windup within 6s
wait 0.3s
shot enemy-swordsman

load empty
cheat spawn archer
set enemies[0].at.x -0.4
set enemies[0].at.y -0.4
until enemies[0].activity == windup within 6s
wait 0.3s
shot enemy-archer

load empty
cheat spawn caster
set enemies[0].at.x -0.4
set enemies[0].at.y -0.4
until enemies[0].activity == windup within 6s
wait 0.3s
shot enemy-caster

load empty
cheat spawn charger
set enemies[0].at.x -0.4
set enemies[0].at.y -0.4
until enemies[0].activity == windup within 6s
wait 0.3s
shot enemy-charger

load empty
cheat spawn bomber
set enemies[0].at.x -0.4
set enemies[0].at.y -0.4
until enemies[0].activity == windup within 6s
wait 0.3s
shot enemy-bomber

load empty
cheat spawn shield_bearer
set enemies[0].at.x -0.4
set enemies[0].at.y -0.4
until enemies[0].activity == windup within 6s
wait 0.3s
shot enemy-shield-bearer

load empty
cheat spawn summoner
set enemies[0].at.x -0.4
set enemies[0].at.y -0.4
until enemies[0].activity == windup within 6s
wait 0.3s
shot enemy-summoner

load empty
cheat spawn swarm
set enemies[0].at.x -0.4
set enemies[0].at.y -0.4
until enemies[0].activity == windup within 6s
wait 0.3s
shot enemy-swarm

load empty
cheat spawn champion
set enemies[0].at.x -0.4
set enemies[0].at.y -0.4
until enemies[0].activity == windup within 6s
wait 0.3s
shot enemy-champion

load empty
cheat spawn warlock
set enemies[0].at.x -0.4
set enemies[0].at.y -0.4
until enemies[0].activity == windup within 6s
wait 0.3s
shot enemy-warlock
