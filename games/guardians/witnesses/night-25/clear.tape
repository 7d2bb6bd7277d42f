playproof 1
game guardians
seed 1
stage night-25
# Reaches clear.
start
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 46
down space
wait 25
up right
up space
down left
wait 14
down up
wait 1
up up
wait 48
up left
down right
down space
wait 25
up right
up space
wait 14
down left
down up
wait 54
up up
wait 34
down space
wait 25
up left
up space
down right
wait 7
up right
down left
wait 7
up left
down 3
wait 8
up 3
down up
wait 72
down right
wait 264
up up
wait 72
up right
down space
wait 2
up space
down 1
wait 8
up 1
down right
wait 769
up right
down 3
wait 8
up 3
down right
wait 168
up right
down down
wait 128
up down
down right
wait 128
up right
down 1
wait 8
up 1
down left
wait 13
up left
down 2
wait 8
up 2
down right
down up
wait 1
up up
wait 97
up right
down down
wait 35
up down
down right
wait 129
down space
wait 29
up space
down space
wait 33
up space
down space
wait 25
up right
up space
down left
wait 100
up left
down right
wait 108
down space
wait 209
#: at 0 9c4f875c676e1bc6
#: at 113 f2ba051b016ff09e
#: at 226 9e2c1311279a05cc
#: at 339 f03ecdaee44e3014
#: at 452 2625bd81444c902e
#: at 565 3fd54a2e093466d5
#: at 678 50eea275c0aebf52
#: at 791 80a4a10784c96f9b
#: at 904 c068a37cc3d05701
#: at 1017 1fe689117d6e7a6f
#: at 1130 3a58eeaca5628cfa
#: at 1243 4a1e03dc8eaefea1
#: at 1356 a1140c2f2fe727fa
#: at 1469 f4a21f1ba7722b5d
#: at 1582 4104d02ab47eaac7
#: at 1695 313fa9bcbbeb13b5
#: at 1808 4cd683ea7857999b
#: at 1921 f4a7d3601ec79cdd
#: at 2034 c1a68a5a72ff7458
#: at 2147 5d5c98f69e3a496b
#: at 2260 207051a2b4da6551
#: at 2373 84655afcaf7151ba
#: at 2486 1fe6588055a5c251
#: at 2599 e6eb8fca13c8bb56
#: at 2712 3f37e9f27b9d2a7f
#: at 2731 e9a7baa3b8eec9b9
