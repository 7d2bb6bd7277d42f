playproof 1
# The stages of the tie, from a five-petal knot that hints have solved.
game knot
seed 7
size 640 360
start
cheat knot 2
tap h
until phase == solving within 1s
tap h
until phase == solving within 1s
tap h
until phase == tie within 1s
until phase_ticks == 18 within 2s
shot tie-1-brighten
until phase_ticks == 108 within 2s
shot tie-2-slide
until phase_ticks == 170 within 2s
shot tie-3-slack
until phase_ticks == 215 within 2s
shot tie-4-tassel
until phase_ticks == 402 within 2s
shot tie-5-cross-fade
until phase_ticks == 460 within 2s
shot tie-6-unravel
