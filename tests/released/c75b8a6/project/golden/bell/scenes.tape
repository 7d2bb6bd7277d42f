playproof 1
game bell
size 96 96
start
tap space
wait 2
shot rung
