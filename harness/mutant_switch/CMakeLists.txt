# Only the games that `mutate` builds link this.
playproof_module(mutant_switch)
