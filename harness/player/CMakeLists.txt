# SDL is loaded at run time, so that no other command pays for it: only its headers are used here.
pkg_check_modules(sdl REQUIRED sdl2)
playproof_module(player PUBLIC playproof::project
                 PRIVATE playproof::render playproof::sound ${CMAKE_DL_LIBS})
target_include_directories(playproof_player SYSTEM PUBLIC ${sdl_INCLUDE_DIRS})
