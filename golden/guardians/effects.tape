playproof 1
# Each level of effects: all of them, then without grain, depth blur, bloom and grading.
game guardians
stage-inline night-15
|format = 1
|name = "Embers"
|map = '''
|................
|................
|......*.........
|.....===........
|.M.F.H....f...E.
|'''
|[things]
|f = { kind = "fire", height = 2 }
size 480 270
start
wait 30
expect state == play
shed-effects 0
shot effects-shed-0
shed-effects 1
shot effects-shed-1
shed-effects 2
shot effects-shed-2
shed-effects 3
shot effects-shed-3
shed-effects 4
shot effects-shed-4
