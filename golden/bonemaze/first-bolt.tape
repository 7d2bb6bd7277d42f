playproof 1
# The mage's first bolt and frost ring use no shader that loading has not compiled.
game bonemaze
stage mage
size 640 360
start
until bolts.length > 0 within 10s
wait 8
shot first-bolt
tap e
wait 0.4s
expect hero.skill_wait > 0
shot frost-ring
