set(without_built_in_checks "PLAYPROOF_WITHOUT=memory,leak,hitch,frame-rate,save,flash")
playproof_add_subdirectories()
add_test(NAME "faults: every patch still applies" COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/faults/scoreboard" check)
