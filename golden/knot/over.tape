playproof 1
# The clock's last seconds, the time-out and the end screen.
game knot
seed 7
size 640 360
start
pointer down 326 65
pointer move 440 110
cheat clock 3
wait 15
expect held == 0
shot held-late
pointer up
until phase == time_out within 4s
wait 40
shot time-out
until state == over within 1s
shot over
lang ko
shot over-ko
