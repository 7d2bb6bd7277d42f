playproof 1
# A wisp on its beat, and a shade that flees from the fox's dash.
game guardians
stage-inline night-29
|format = 1
|name = "Night things"
|name_ko = "밤의 것들"
|map = '''
|####################
|#..................#
|#..........w.......#
|#.........======...#
|#..................#
|#..................#
|#.M.H.F.s........E.#
|####################
|'''
|[things]
|w = { kind = "wisp", span = 3 }
|s = { kind = "shade", span = 6 }
size 640 360
shed-effects 1
start
tap 2
wait 20
down right
wait 8
tap space
until prowlers[0].flee_ticks > 0 within 1s
wait 4
expect dash_ticks > 0
shot fleeing
