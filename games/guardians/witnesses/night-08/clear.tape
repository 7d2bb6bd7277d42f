playproof 1
game guardians
seed 1
stage night-08
# Reaches clear.
start
down right
down up
wait 325
up right
up up
down 2
wait 8
up 2
down right
down space
wait 21
up space
down up
wait 1
up up
wait 174
up right
down left
wait 17
up left
down right
down up
wait 1
up up
wait 62
up right
down 1
wait 8
up 1
down left
wait 39
up left
down right
wait 169
down up
wait 1
up up
wait 116
up right
down left
wait 26
up left
down right
down space
wait 39
up right
up space
down 2
wait 8
up 2
down left
down space
wait 25
up left
up space
down 1
wait 8
up 1
down right
down up
wait 1
up up
wait 64
up right
down 2
wait 8
up 2
down left
wait 14
up left
down right
down up
wait 183
up right
up up
down 1
wait 8
up 1
down left
down up
wait 131
up up
wait 51
up left
down right
wait 52
up right
down left
down space
wait 11
up left
up space
wait 36
down right
down up
wait 1
up up
wait 84
down up
wait 1
up up
wait 129
up right
down 3
wait 8
up 3
down right
wait 71
down up
wait 32
up up
wait 24
down up
wait 24
up right
wait 65
#: at 0 2b016c9262c9e53d
#: at 85 f118918feaf578d4
#: at 170 0e5fd17558d58aea
#: at 255 9cb9a23b3970f417
#: at 340 6b3fbe6e095a53d5
#: at 425 b5683b4aefdbf637
#: at 510 10fc0958c08a7528
#: at 595 9f041507febb80ac
#: at 680 1e3680468bd6fbdb
#: at 765 521e105d6874abc8
#: at 850 9ad108c3ad3ec27d
#: at 935 9bd49db9dacd1be0
#: at 1020 fcf53546200d1d7d
#: at 1105 31ffaaae2c8f4a4f
#: at 1190 7817dd1903d2a9b1
#: at 1275 429f976a7f37678b
#: at 1360 5ad16fe2cb6e8c19
#: at 1445 3519684e9739183c
#: at 1530 8974c25447148b17
#: at 1615 418eeb982b84b430
#: at 1700 bd618aa1f2a61972
#: at 1785 5fcb919f62ce0957
#: at 1870 c3a41bcf500f7b18
#: at 1955 6d01e66a0bf591bf
#: at 2040 c4cb79ac2a1e706a
#: at 2046 8017897aa68a2aba
