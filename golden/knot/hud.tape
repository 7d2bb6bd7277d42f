playproof 1
# The HUD with its longest strings, through a tie and to the end screen.
#: rules-only
#: sizes 390x844 720x720 1280x720 1440x900
#: langs en ko
game knot
seed 7
size 640 360
shot hud-attract
start
cheat knot 9999
cheat score 999999999
shot hud-play
cheat solve
until phase_ticks == 240 within 3s
shot hud-tie
until phase == solving within 3s
cheat clock 0
until state == over within 1s
shot hud-over
