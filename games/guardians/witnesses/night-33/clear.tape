playproof 1
game guardians
seed 1
stage night-33
# Reaches clear.
start
down 2
wait 8
up 2
down left
down space
wait 32
up space
down up
wait 1
up up
wait 51
up left
down right
down space
wait 32
up right
up space
down 1
wait 8
up 1
down right
down up
wait 1
up up
wait 722
up right
down left
wait 39
up left
down right
down space
wait 65
up right
up space
down 2
wait 8
up 2
down right
down up
wait 260
up up
wait 104
up right
down 3
wait 8
up 3
down right
wait 160
down up
wait 384
up right
up up
down right
wait 96
up right
down up
wait 38
up up
down right
wait 24
up right
down up
wait 32
up up
down right
wait 128
#: at 0 38b9e33249560837
#: at 91 328d42cff5e4df1a
#: at 182 2aa66110fed50267
#: at 273 d8a9022725eca1be
#: at 364 554306ebada48e69
#: at 455 30be232672c6c773
#: at 546 241d4b79b7119b49
#: at 637 b5df7770e916cf3c
#: at 728 c0a05509a7fac7ed
#: at 819 04d75a34396a3257
#: at 910 a0769b0e9c79fe5c
#: at 1001 ec08a7f9ae447db5
#: at 1092 91260aa1b7cadf52
#: at 1183 70fa8623c70aebfa
#: at 1274 c4d573e8a84d18f8
#: at 1365 a70fc7ea87dda7db
#: at 1456 db9b199bdae51c18
#: at 1547 4b0abc67f9b3a4e9
#: at 1638 3055d0a60ea0d7bf
#: at 1729 54633efd039ce964
#: at 1820 46ab78851368cbc4
#: at 1911 ade9d13dae8423fc
#: at 2002 0ee316a416545d59
#: at 2093 a967bf035d626ef8
#: at 2184 07c1071167e07a42
#: at 2201 0685e7552677bb7a
