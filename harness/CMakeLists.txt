playproof_add_subdirectories()
include(released_names.cmake)
