playproof 1
# The relic's button and the words for a finger.
game aquaris
size 390 844
pointer down 100 400 1
pointer move 140 360 1
wait 0.5s
pointer move 100 400 1
pointer down 334 770 2
until enemy.hp == 1 within 1s
expect shots.length == 0
shot relic-button
