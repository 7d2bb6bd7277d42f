playproof 1
# Every device before and after it has done its work, and Haetae stilling wind and fire.
game guardians
stage-inline night-22
|format = 1
|name = "Every device"
|name_ko = "온갖 장치"
|exit_needs = ["s"]
|map = '''
|#####################
|#...................#
|#..*..b......l..@...#
|#....===....######..#
|#...................#
|#..............g....#
|#MFH.w.f.O.z.p.g.s.E#
|##########_##########
|#####################
|'''
|[things]
|b = { kind = "bell" }
|l = { kind = "lock" }
|z = { kind = "brazier" }
|p = { kind = "plate" }
|s = { kind = "scale", weight = 2 }
|w = { kind = "wind", height = 3 }
|f = { kind = "fire", height = 3 }
|g = { kind = "gate", needs = ["b", "l", "z", "p"] }
size 640 360
shed-effects 1
start
wait 30
expect active == 0
down right
until haetae.x > 5.4 within 2s
up right
wait 12
shot wind-calmed
down right
until haetae.x > 7.4 within 2s
up right
wait 12
shot fire-smothered
cheat activate b
cheat activate z
cheat activate l
cheat orb
cheat place haetae 13 6
cheat place fox 17 6
cheat place magpie 9 3
tap 3
down right
wait 20
expect open > 0
shot devices-active
