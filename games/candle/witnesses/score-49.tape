playproof 1
game candle
seed 1
# Reaches score-49.
start
wait 336
down space
wait 48
up space
wait 12
down space
wait 36
up space
wait 360
down space
wait 60
up space
wait 12
down space
wait 12
up space
wait 12
down space
wait 48
up space
wait 312
down space
wait 12
up space
wait 12
down space
wait 12
up space
wait 12
down space
wait 12
up space
wait 12
down space
wait 12
up space
wait 12
down space
wait 12
up space
wait 12
down space
wait 36
up space
wait 288
down space
wait 12
up space
wait 12
down space
wait 132
up space
wait 264
down space
wait 168
up space
wait 228
down space
wait 12
up space
wait 12
down space
wait 12
up space
wait 12
down space
wait 132
up space
wait 192
down space
wait 192
up space
wait 168
down space
wait 204
up space
wait 132
down space
wait 204
up space
wait 132
down space
wait 204
up space
wait 96
down space
wait 217
up space
wait 72
down space
wait 222
up space
wait 60
down space
wait 204
up space
wait 59
down space
wait 205
up space
wait 57
down space
wait 212
up space
wait 27
#: at 0 a76fb4616d9d5bc6
#: at 231 675311fa28e2bd29
#: at 462 53bfa9435cb56b99
#: at 693 634f32a3eefe1270
#: at 924 12a284af15898233
#: at 1155 f8bfc07efd1d8669
#: at 1386 a90f066b85cf0f3e
#: at 1617 231f95c31b0fc10b
#: at 1848 a74c36db8b0fb5aa
#: at 2079 052d3fbefea96815
#: at 2310 f3163874ffc2ea9d
#: at 2541 0c738b6585a89498
#: at 2772 1ae4d26f4bc15b06
#: at 3003 1f65693fc7dabc3d
#: at 3234 ab35dda38ba7d8e2
#: at 3465 97f7ae843501ab85
#: at 3696 8683c132bb874222
#: at 3927 d1a012f02d98c5c4
#: at 4158 ae0dd6e160f067cf
#: at 4389 32dc1ce1f00a80ed
#: at 4620 2db4d5297d2f8721
#: at 4851 e7e14b500885c2f2
#: at 5082 9b9d3e812ee7b691
#: at 5313 ba897942ad171ae9
#: at 5544 f2323e13af9d3a1e
#: at 5547 935e36b733ebfa33
