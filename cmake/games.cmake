# playproof_add_game(NAME [FOLDER dir] [TESTS dir] [LIBRARIES lib...])
#
# Builds the game in FOLDER (default: ./NAME) as the library NAME_game. Its sources must define
# `playproof::Game NAME::game()`. Those under sim/ form NAME_sim, which sees only the SDK. The
# sources in TESTS form the program NAME_tests, which the unit layer and CTest run.
function(playproof_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;TESTS" "LIBRARIES")
  if(NOT arg_FOLDER)
    set(arg_FOLDER "${name}")
  endif()
  cmake_path(ABSOLUTE_PATH arg_FOLDER NORMALIZE)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${arg_FOLDER}/*.cpp")
  file(GLOB_RECURSE sim_sources CONFIGURE_DEPENDS "${arg_FOLDER}/sim/*.cpp")
  set(test_sources)
  if(arg_TESTS)
    cmake_path(ABSOLUTE_PATH arg_TESTS NORMALIZE)
    file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "${arg_TESTS}/*.cpp")
  endif()
  list(REMOVE_ITEM sources ${sim_sources} ${test_sources} "")

  add_library(${name}_game STATIC ${sources})
  target_include_directories(${name}_game PUBLIC "${arg_FOLDER}")
  target_link_libraries(${name}_game PUBLIC playproof::sdk ${arg_LIBRARIES})

  if(sim_sources)
    add_library(${name}_sim STATIC ${sim_sources})
    target_include_directories(${name}_sim PUBLIC "${arg_FOLDER}")
    target_link_libraries(${name}_sim PUBLIC playproof::sdk ${arg_LIBRARIES})
    target_link_libraries(${name}_game PUBLIC ${name}_sim)
  endif()

  if(test_sources)
    add_executable(${name}_tests ${test_sources})
    target_include_directories(${name}_tests PRIVATE "${arg_TESTS}")
    target_link_libraries(${name}_tests PRIVATE ${name}_game playproof::testing)
  endif()
endfunction()

# playproof_discover_tests(TARGET PREFIX)
#
# Gives each Catch2 case in TARGET a CTest entry.
function(playproof_discover_tests target prefix)
  include(Catch)
  catch_discover_tests(${target} TEST_PREFIX "${prefix}: " WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}")
endfunction()

# playproof_game_list(NAME GAMES game...)
#
# Builds the library NAME, whose header NAME.hpp declares a function NAME() that lists these games.
function(playproof_game_list name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "GAMES")
  set(declarations "")
  set(entries "")
  foreach(game IN LISTS arg_GAMES)
    if(NOT TARGET ${game}_game)
      message(FATAL_ERROR "There is no game \"${game}\": call playproof_add_game(${game}) first.")
    endif()
    set(tests "")
    if(TARGET ${game}_tests)
      set(tests "${game}_tests")
    endif()
    string(APPEND declarations "namespace ${game} {\nplayproof::Game game();\n}\n")
    string(APPEND entries "      {.game = ${game}::game(), .test_program = \"${tests}\"},\n")
  endforeach()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/game_list.hpp.in" "${folder}/${name}.hpp" @ONLY)

  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE "${folder}")
  list(TRANSFORM arg_GAMES APPEND _game)
  target_link_libraries(${name} INTERFACE playproof::runner ${arg_GAMES})
endfunction()

# playproof_add_runner(NAME GAMES game... [NO_CTEST])
#
# Builds the program NAME: playproof's whole command line over these games. Unless NO_CTEST is
# given, the games' unit tests get CTest entries.
function(playproof_add_runner name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "NO_CTEST" "" "GAMES")
  string(MAKE_C_IDENTIFIER "games_of_${name}" list)
  playproof_game_list(${list} GAMES ${arg_GAMES})
  set(main "${CMAKE_CURRENT_BINARY_DIR}/${name}_main.cpp")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/runner_main.cpp.in" "${main}" @ONLY)

  add_executable(${name} "${main}")
  target_link_libraries(${name} PRIVATE playproof::cli ${list})
  foreach(game IN LISTS arg_GAMES)
    if(TARGET ${game}_tests)
      add_dependencies(${name} ${game}_tests)
      if(NOT arg_NO_CTEST)
        playproof_discover_tests(${game}_tests ${game})
      endif()
    endif()
  endforeach()
endfunction()
