playproof 1
# Each of the five knots, tangled and tied.
game knot
seed 7
size 640 360
start
cheat knot 1
expect crossings == 7
shot tangled-1
cheat solve
until phase_ticks == 330 within 3s
shot tied-1
cheat knot 2
expect crossings == 12
shot tangled-2
cheat solve
until phase_ticks == 330 within 3s
shot tied-2
cheat knot 3
expect crossings == 19
shot tangled-3
cheat solve
until phase_ticks == 330 within 3s
shot tied-3
cheat knot 4
expect crossings == 22
shot tangled-4
cheat solve
until phase_ticks == 330 within 3s
shot tied-4
cheat knot 5
expect crossings == 25
shot tangled-5
cheat solve
until phase_ticks == 330 within 3s
shot tied-5
