playproof 1
game guardians
seed 1
stage night-21
# Reaches bead-1.
start
down right
wait 415
up right
down 2
wait 8
up 2
down right
wait 266
up right
down 1
wait 8
up 1
down right
wait 415
down up
wait 1
up up
wait 77
down up
wait 1
up up
wait 77
down up
wait 1
up up
wait 51
up right
down left
down up
wait 352
up up
wait 64
up left
down 2
wait 8
up 2
down right
down up
wait 159
up up
wait 55
up right
down left
wait 26
down up
wait 1
up up
wait 41
down space
wait 204
up left
up space
down 1
wait 8
up 1
down left
down up
wait 417
up up
wait 77
down up
wait 138
up left
down right
wait 390
up up
wait 64
up right
down 2
wait 8
up 2
down left
down space
wait 33
up space
down space
wait 25
up space
down up
wait 57
up left
wait 56
up up
down right
wait 76
down space
wait 25
up space
down up
wait 218
up up
wait 97
down space
wait 19
#: at 0 5561d483cf9a4c45
#: at 164 8bc49e04ed3b47ae
#: at 328 4e3f693003cbafd3
#: at 492 7ed3bc473d4c287c
#: at 656 8705494099944818
#: at 820 d8d7c04ee678437b
#: at 984 6e80a8e453fba6ae
#: at 1148 4471fee1a2c230b5
#: at 1312 2207f0b6b3892663
#: at 1476 962c61362480cfb2
#: at 1640 47b59f84176271f6
#: at 1804 8ec057a187016d5b
#: at 1968 f2524c386e152fee
#: at 2132 b2e7dfb8bd4efcf1
#: at 2296 c1a4aa7b3a7b5dd4
#: at 2460 e76361a4811de3a0
#: at 2624 f4e6529228812408
#: at 2788 65af848d57fd0307
#: at 2952 3d776e84ef25a071
#: at 3116 8096349ab57a0be4
#: at 3280 bba8c430e314bbea
#: at 3444 f60491ed5d20ceba
#: at 3608 38187afebf5633ae
#: at 3772 29bb4ffa34ec0254
#: at 3936 2516ea16a152aa5c
#: at 3938 c5182d8d2810c2cb
