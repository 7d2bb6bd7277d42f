harness_tests(sound playproof::sound)
