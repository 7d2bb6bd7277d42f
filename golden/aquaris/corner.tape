playproof 1
# At the corner of the sea, hurt, in a tall window that shows more and has no bars.
game aquaris
size 360 640
lang ko
down up right
until player.x >= 9 within 5s
until hp < 80 within 5s
shot corner-ko
