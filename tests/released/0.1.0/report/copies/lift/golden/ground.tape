playproof 1
game lift
stage tower
size 64 64
lang ko
start
cheat height 9
save low
tap up
load low
camera reset
expect height == 9
snapshot
shot ground
