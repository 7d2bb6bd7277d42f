playproof 1
game guardians
seed 1
stage night-18
# Reaches bead-3.
start
down 3
wait 8
up 3
down right
down up
wait 224
up up
up right
down up
wait 52
down right
wait 124
up right
up up
down 1
wait 8
up 1
down right
down up
wait 1
up up
wait 884
#: at 0 cf8519f9c85963eb
#: at 60 056f8a00e016b408
#: at 120 d0c4cc283bb243c2
#: at 180 57a12cf78596f7c3
#: at 240 f5e5317685059063
#: at 300 6a7fff5d7b47f163
#: at 360 2d15bd9e0763fadd
#: at 420 df155d6c40f22f0d
#: at 480 76e66be0e6a625ae
#: at 540 045b83dfac34c3d4
#: at 600 9e870024909e6588
#: at 660 0056815ee2f08e19
#: at 720 6f064ad78af0ff29
#: at 780 75ae0709083f2231
#: at 840 3946ab2eba80edd0
#: at 900 cd32078c2c98c8b6
#: at 960 33ab9c7af9222472
#: at 1020 949d96c1cabc2278
#: at 1080 33245beceec7fa14
#: at 1140 3dae4fe34069ae28
#: at 1200 a1b7381f02566dd7
#: at 1260 8c756c3a79d98b17
#: at 1301 5d6afb950e58b229
