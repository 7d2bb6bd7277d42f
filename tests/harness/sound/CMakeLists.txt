harness_tests(sound test_support playproof::sound)
add_dependencies(harness_sound_tests playproof)
