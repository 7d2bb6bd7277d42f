playproof 1
game lift
expect score == 7
