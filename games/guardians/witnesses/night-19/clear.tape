playproof 1
game guardians
seed 1
stage night-19
# Reaches clear.
start
down 2
wait 8
up 2
down right
down up
wait 65
up right
up up
wait 41
down right
wait 14
up right
down up
wait 1
up up
wait 61
down right
down up
wait 85
up up
wait 76
down space
wait 25
up space
down up
wait 1
up up
wait 76
down space
wait 92
up space
down up
wait 1
up up
wait 74
down space
wait 25
up right
up space
down 1
wait 8
up 1
down right
wait 1728
up right
down 3
wait 8
up 3
down right
wait 928
down up
wait 32
up right
wait 96
down right
wait 32
up right
wait 24
down right
wait 24
up up
wait 12
#: at 0 581fbf6757c6cd32
#: at 147 a31ca58a71e7e554
#: at 294 3d78fe1ecab69d05
#: at 441 72f24a12a022362e
#: at 588 357fbc99d32186ae
#: at 735 c9bdacd7d7ca51ee
#: at 882 46f334220e650f21
#: at 1029 7d566db067cdf92f
#: at 1176 815d7f67db63d91e
#: at 1323 194804445e7ab180
#: at 1470 5d850e7c49dbeb10
#: at 1617 489732fd32337ad1
#: at 1764 d41afed9a118a5b8
#: at 1911 c405744b2517a9c7
#: at 2058 9c770b399b53c766
#: at 2205 2c7d4899d3f699a3
#: at 2352 fbb639777cdc3f9a
#: at 2499 33c317ad11bd03e1
#: at 2646 b69b9d14a2a992e4
#: at 2793 c2d91e3d1477c4ee
#: at 2940 573f6b8180251985
#: at 3087 9b50a129ff23c8da
#: at 3234 a453da3e7ecdf307
#: at 3381 4e1ee877690640c5
#: at 3528 23a5d2afdfc4cbf6
#: at 3537 b0b191ca6e70fdb2
