include("${CMAKE_CURRENT_LIST_DIR}/web.cmake")

# A runner looks for unit tests beside itself, and its lint for libraries in ../lib.
macro(_playproof_choose_output_folders)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib")
endmacro()

# Builds a game's sources once more as NAME_traced, so that they tell which blocks they run and what
# they compare. It takes whatever settings the project gives NAME_game and NAME_sim.
function(_playproof_add_traced_game name)
  add_library(${name}_traced STATIC EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name}_traced PRIVATE playproof::sdk)
  foreach(part IN ITEMS ${name}_game ${name}_sim)
    if(TARGET ${part})
      add_dependencies(${name}_traced ${part})
      target_include_directories(${name}_traced PRIVATE "$<TARGET_PROPERTY:${part},INCLUDE_DIRECTORIES>")
      target_compile_definitions(${name}_traced PRIVATE "$<TARGET_PROPERTY:${part},COMPILE_DEFINITIONS>")
      target_compile_options(${name}_traced PRIVATE "$<TARGET_PROPERTY:${part},COMPILE_OPTIONS>")
    endif()
  endforeach()
  # The rest keeps each branch a block of its own, with its lines, where the optimiser would merge it.
  set(gcc -gstatement-frontiers -fno-ssa-phiopt -fno-tree-tail-merge -fno-crossjumping
          -fno-tree-switch-conversion -fno-tree-vectorize -fno-tree-sink -fno-code-hoisting -fno-ipa-icf
          -fno-reorder-blocks-and-partition)
  target_compile_options(${name}_traced PRIVATE
    -w -g1 -fsanitize-coverage=trace-pc,trace-cmp -fno-optimize-sibling-calls
    "$<$<CXX_COMPILER_ID:GNU>:${gcc}>" "$<$<CXX_COMPILER_ID:Clang>:-fsanitize-coverage=no-prune>")
endfunction()

# Writes down what `mutate` needs to parse a game: its sources, an empty line, and its flags. In the
# build that `mutate` makes, PLAYPROOF_MUTANTS lists the games that have mutants in them.
function(_playproof_prepare_mutants name)
  set(sources "")
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    string(APPEND sources "${source}\n")
  endforeach()
  set(flags "")
  foreach(part IN ITEMS ${name}_game ${name}_sim)
    if(TARGET ${part})
      string(APPEND flags "\n-I$<JOIN:$<TARGET_PROPERTY:${part},INCLUDE_DIRECTORIES>,\n-I>"
                          "\n-D$<JOIN:$<TARGET_PROPERTY:${part},COMPILE_DEFINITIONS>,\n-D>")
      if(name IN_LIST PLAYPROOF_MUTANTS)
        target_compile_options(${part} PUBLIC -w)
        target_link_libraries(${part} PUBLIC playproof::mutant_switch)
      endif()
    endif()
  endforeach()
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/libexec/games/${name}.sources" CONTENT "${sources}${flags}\n"
       CONDITION "$<COMPILE_LANGUAGE:CXX>")
endfunction()

# Adds to the list `stems` the names, such as "libbox2d", of these libraries and of those that they link.
function(_playproof_add_stems)
  foreach(library IN LISTS ARGN)
    string(REGEX REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1" library "${library}")
    if(library MATCHES "^playproof(::|_)" OR library IN_LIST seen)
      continue()
    endif()
    list(APPEND seen "${library}")
    if(TARGET "${library}")
      get_target_property(type ${library} TYPE)
      if(type MATCHES "^(SHARED|UNKNOWN)_LIBRARY$")
        list(APPEND stems "$<TARGET_FILE_NAME:${library}>")
      endif()
      get_target_property(linked ${library} INTERFACE_LINK_LIBRARIES)
      if(linked)
        _playproof_add_stems(${linked})
      endif()
    elseif(library MATCHES "([^/]+)\\.so[.0-9]*$")
      list(APPEND stems "${CMAKE_MATCH_1}")
    elseif(library MATCHES "^(-l)?([A-Za-z0-9_][A-Za-z0-9_.+-]*)$")
      list(APPEND stems "lib${CMAKE_MATCH_2}")
    endif()
  endforeach()
  set(stems "${stems}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
endfunction()

# playproof_add_game(NAME [FOLDER dir] [TESTS dir] [SOURCES file...] [LIBRARIES lib...]
#                    [WEB folder|app|file|small-file])
#
# Builds the game in FOLDER (default: games/NAME, or else NAME) as the library NAME_game. Its C++
# and C sources must define
# `playproof::Game NAME::game()`. Those under sim/ form NAME_sim, which sees only the SDK. The
# sources in TESTS form the program NAME_tests, which the unit layer and CTest run. SOURCES are
# further files of the game, wherever they lie. WEB is the kind of page that the target `web` makes.
function(playproof_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;TESTS;WEB" "SOURCES;LIBRARIES")
  if(NOT arg_FOLDER)
    set(arg_FOLDER "${name}")
    if(IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/games/${name}")
      set(arg_FOLDER "games/${name}")
    endif()
  endif()
  if(NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "\"${name}\" cannot name a game: it must be a C++ namespace's name.")
  endif()
  cmake_path(ABSOLUTE_PATH arg_FOLDER NORMALIZE)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${arg_FOLDER}/*.cpp")
  file(GLOB_RECURSE c_sources CONFIGURE_DEPENDS "${arg_FOLDER}/*.c")
  if(NOT sources)
    message(FATAL_ERROR "The game \"${name}\" has no .cpp file in ${arg_FOLDER}.")
  elseif(c_sources AND NOT CMAKE_C_COMPILER_LOADED)
    message(FATAL_ERROR "The game \"${name}\" has C sources: add C to the project's LANGUAGES.")
  endif()
  file(GLOB_RECURSE sim_sources CONFIGURE_DEPENDS "${arg_FOLDER}/sim/*.cpp")
  set(test_sources)
  if(arg_TESTS)
    cmake_path(ABSOLUTE_PATH arg_TESTS NORMALIZE)
    file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "${arg_TESTS}/*.cpp")
  endif()
  list(REMOVE_ITEM sources ${sim_sources} ${test_sources} "")
  list(APPEND sources ${arg_SOURCES})

  _playproof_choose_output_folders()
  add_library(${name}_game STATIC ${sources} ${c_sources})
  target_include_directories(${name}_game PUBLIC "${arg_FOLDER}")
  target_link_libraries(${name}_game PUBLIC playproof::sdk ${arg_LIBRARIES})

  if(sim_sources)
    add_library(${name}_sim STATIC ${sim_sources})
    target_include_directories(${name}_sim PUBLIC "${arg_FOLDER}")
    target_link_libraries(${name}_sim PUBLIC playproof::sdk ${arg_LIBRARIES})
    target_link_libraries(${name}_game PUBLIC ${name}_sim)
  endif()

  # A crash is known by the functions on its stack, so no call may be dropped or shared.
  foreach(part IN ITEMS ${name}_game ${name}_sim)
    if(TARGET ${part})
      target_compile_options(${part} PRIVATE -fno-optimize-sibling-calls
                             "$<$<CXX_COMPILER_ID:GNU>:-fno-crossjumping;-fno-tree-tail-merge>")
    endif()
  endforeach()

  _playproof_add_traced_game(${name} ${sources} ${c_sources} ${sim_sources})
  _playproof_prepare_mutants(${name} ${sources} ${c_sources} ${sim_sources})

  _playproof_prepare_web(${name} "${arg_FOLDER}" "${arg_WEB}")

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
  find_package(Catch2 REQUIRED)
  list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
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
    string(APPEND entries "      {.game = playproof::detail::game_defined_by(${game}::game),\n"
                          "       .test_program = \"${tests}\"},\n")
  endforeach()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/game_list.hpp.in" "${folder}/${name}.hpp" @ONLY)

  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE "${folder}")
  list(TRANSFORM arg_GAMES APPEND _game)
  target_link_libraries(${name} INTERFACE playproof::host ${arg_GAMES})
endfunction()

# playproof_add_runner(NAME GAMES game... [NO_CTEST])
#
# Builds the program NAME: playproof's whole command line over these games. Unless NO_CTEST is
# given, each game's gate, lint and unit tests get CTest entries. NAME_traced_runner is its traced
# copy, which `compare` and `monkey` run, and build when they must.
macro(playproof_add_runner)
  enable_testing()
  _playproof_add_runner(${ARGV})
endmacro()

function(_playproof_add_runner name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "NO_CTEST" "" "GAMES")
  if(NOT arg_GAMES)
    message(FATAL_ERROR "The runner \"${name}\" has no game: write GAMES and their names.")
  endif()
  _playproof_choose_output_folders()
  string(MAKE_C_IDENTIFIER "games_of_${name}" list)
  playproof_game_list(${list} GAMES ${arg_GAMES})
  _playproof_add_web_targets(${name} ${arg_GAMES})
  set(stems "")
  set(seen "")
  list(TRANSFORM arg_GAMES APPEND _game OUTPUT_VARIABLE games)
  _playproof_add_stems(${games})
  list(TRANSFORM stems REPLACE ".+" "\"\\0\", ")
  string(JOIN "" libraries ${stems})
  set(main "${CMAKE_CURRENT_BINARY_DIR}/${name}_main.cpp")
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/runner_main.cpp.in" template)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
               "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/runner_main.cpp.in")
  string(CONFIGURE "${template}" text @ONLY)
  file(GENERATE OUTPUT "${main}" CONTENT "${text}")

  # All that is linked after the boundary belongs to the games, and is part of their snapshots.
  set(harness cli bench mutate gate player purity starter layers explore report snapshots host render
              sound image system core sdk boundary)
  list(TRANSFORM harness PREPEND playproof::)
  add_executable(${name} "${main}")
  target_link_libraries(${name} PRIVATE ${harness} ${list})

  # The traced libraries come before the games' own, so the linker takes from those only what they lack.
  list(TRANSFORM arg_GAMES APPEND _traced OUTPUT_VARIABLE traced_games)
  add_executable(${name}_traced_runner "${main}")
  target_link_libraries(${name}_traced_runner PRIVATE playproof::tracing ${harness} ${traced_games}
                        "$<TARGET_PROPERTY:${name},LINK_LIBRARIES>")
  target_compile_definitions(${name}_traced_runner PRIVATE PLAYPROOF_TRACED)
  target_link_options(${name}_traced_runner PRIVATE "$<TARGET_PROPERTY:${name},LINK_OPTIONS>")
  set_target_properties(${name}_traced_runner PROPERTIES
    OUTPUT_NAME traced RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/libexec/${name}"
    LINK_DEPENDS "$<TARGET_FILE:${name}>")
  add_dependencies(${name}_traced_runner ${name})
  foreach(game IN LISTS arg_GAMES)
    if(TARGET ${game}_tests)
      add_dependencies(${name} ${game}_tests)
    endif()
    if(NOT arg_NO_CTEST)
      _playproof_add_tests(${name} ${game})
    endif()
  endforeach()
endfunction()

function(_playproof_add_tests runner game)
  add_test(NAME "${game}: gate" WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
           COMMAND ${runner} verify ${game} --out "${CMAKE_BINARY_DIR}/reports/${game}")
  if(TARGET ${game}_sim)
    add_test(NAME "${game}: lint" WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
             COMMAND ${runner} lint ${game})
  endif()
  if(TARGET ${game}_tests)
    playproof_discover_tests(${game}_tests ${game})
  endif()
endfunction()
