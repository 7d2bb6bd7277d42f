playproof 1
game guardians
seed 1
stage night-06
# Reaches bead-3.
start
down 3
wait 8
up 3
down right
down up
wait 39
up right
wait 96
down right
wait 32
up up
wait 64
up right
down 1
wait 8
up 1
down right
wait 727
up right
down left
wait 325
up left
down 2
wait 8
up 2
down right
down space
wait 24
up right
up space
down left
wait 16
up left
down up
wait 57
up up
wait 55
down left
wait 10
up left
down right
down up
wait 1
up up
wait 69
up right
down left
wait 28
up left
down right
down up
wait 152
up up
down space
wait 40
up space
wait 67
up right
down 1
wait 8
up 1
down right
wait 715
down up
wait 1
up up
wait 19
#: at 0 693a0a2a281977b8
#: at 107 fce9c742fc6396c3
#: at 214 db975a79dffa28a6
#: at 321 e77d25526211276f
#: at 428 087deed5c011ef1f
#: at 535 bc34bad81f803c3a
#: at 642 7350121893dfc0b4
#: at 749 d4292bafc62c9298
#: at 856 343d6f2b1d1024ae
#: at 963 fe9a542978a7cf89
#: at 1070 dda3668a692f8bd1
#: at 1177 32526decc350d8a3
#: at 1284 378b82d915a17260
#: at 1391 43868339fe51a127
#: at 1498 8a0e42dd5248f87e
#: at 1605 93c77e2acca115d0
#: at 1712 b568d58a3aeba768
#: at 1819 d542a73767159daf
#: at 1926 9791e0615480cf0f
#: at 2033 06881806b5d9780b
#: at 2140 88f458ec5587fbd4
#: at 2247 8764199c1fbcda03
#: at 2354 32dab2a5ef5e1ec3
#: at 2461 ad5c43faaadcc269
#: at 2568 4a49d9420c3a358d
#: at 2569 55fd8bef3b9a3807
