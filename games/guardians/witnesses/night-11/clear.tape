playproof 1
game guardians
seed 1
stage night-11
# Reaches clear.
start
down right
wait 611
up right
down left
down space
wait 141
up left
up space
down 3
wait 8
up 3
down right
wait 64
down up
wait 32
up up
wait 48
down up
wait 40
up up
wait 112
down up
wait 248
up up
wait 24
down up
wait 64
up up
wait 48
up right
down left
down up
wait 24
up up
wait 120
down down
wait 40
up left
wait 96
up down
down left
wait 9
down up
wait 112
up up
wait 128
down up
wait 36
up left
wait 24
up up
down left
wait 48
up left
down up
wait 144
up up
down left
wait 81
#: at 0 8c0b584bbc6fbecc
#: at 95 2e84a950586fa0de
#: at 190 b29ac937f3ab266b
#: at 285 88b63b87c24ce396
#: at 380 1f185d3c918ec8c4
#: at 475 9cdbe6ef8c57509d
#: at 570 f3c081d89fbc27eb
#: at 665 199a4e3fe708c0f2
#: at 760 77df0aa63272771f
#: at 855 c18fcb4ff3710186
#: at 950 c0575f745b73f36f
#: at 1045 ae4eb2c8c9aad430
#: at 1140 e2ae254878c1d2b0
#: at 1235 7eb17bb9a5d49937
#: at 1330 9fd9e74a8cd79795
#: at 1425 c67fe97f81bc81c6
#: at 1520 f87af0bf5248e609
#: at 1615 789d2bdf1c2f3577
#: at 1710 1f63862cfc24b106
#: at 1805 75067b852aa17dfa
#: at 1900 7f907eef87608f49
#: at 1995 a6b564ac334b677c
#: at 2090 a6a2f73af9600dda
#: at 2185 0241227a5fcac84b
#: at 2280 c63f56f07c295cdd
#: at 2302 10221d4990d99101
