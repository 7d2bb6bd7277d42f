playproof 1
game guardians
stage night.toml
start
pointer down 10 10 1
pointer up 1
axis left-x 0.5
down right
wait 0.5s
up right
until tick >= 70 within 1s
expect state == play
