playproof 1
game candle
seed 1
# Reaches score-48.
start
wait 335
down space
wait 50
up space
wait 12
down space
wait 12
up space
wait 12
down space
wait 12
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
wait 193
up space
wait 155
down space
wait 194
up space
wait 120
down space
wait 9
up space
wait 12
down space
wait 182
up space
wait 105
down space
wait 216
up space
wait 84
down space
wait 205
up space
wait 70
down space
wait 192
up space
wait 72
down space
wait 204
up space
wait 39
#: at 0 a76fb4616d9d5bc6
#: at 220 1a6397541d4af828
#: at 440 2acdb7a0d96a3446
#: at 660 adbdd1d42decd36f
#: at 880 43bc25dcafe0049e
#: at 1100 b268b08cbd627631
#: at 1320 d5a87734ee820912
#: at 1540 dbc596adb1a3f004
#: at 1760 e94b9575df2e2538
#: at 1980 1f77fbbb4330960b
#: at 2200 fb091ff14fb80a32
#: at 2420 bab93095489eacf5
#: at 2640 148a47f510605648
#: at 2860 97e2b8a6ee815982
#: at 3080 3cd485eac951a0b3
#: at 3300 d4549043ae57ccb8
#: at 3520 666283b208f713de
#: at 3740 79d29bf2aa57ae45
#: at 3960 98fa5b9edb6658d1
#: at 4180 b253d6b417e9cf79
#: at 4400 9dd2c544030cda38
#: at 4620 1f3a600099761691
#: at 4840 259ed9676c1cc715
#: at 5060 f280a62e8a26f84e
#: at 5280 0f80394ccf68aa1f
#: at 5293 fd9da0a5d330b2ec
