# The sources of adapter/ are built into the SDK's library, which is all that a game links.
playproof_module(snapshots FOLDER snapshots PUBLIC playproof::project
                 PRIVATE playproof::boundary ${CMAKE_DL_LIBS})

# A runner links the harness between these two, and its games after them. See boundary.hpp.
playproof_module(boundary_start FOLDER boundary_start)
playproof_module(boundary FOLDER boundary)
