include("${CMAKE_CURRENT_LIST_DIR}/record.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/runner.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/sanitized.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/web.cmake")

# A runner looks for unit tests beside itself, and its lint for libraries in ../lib.
macro(_playproof_choose_output_folders)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib")
endmacro()

# Writes down what the web build needs to compile a game: its sources, an empty line, and its flags.
function(_playproof_list_sources name)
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
    endif()
  endforeach()
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/libexec/games/${name}.sources" CONTENT "${sources}${flags}\n"
       CONDITION "$<COMPILE_LANGUAGE:CXX>")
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
  file(GLOB_RECURSE sim_sources CONFIGURE_DEPENDS "${arg_FOLDER}/sim/*.cpp" "${arg_FOLDER}/sim/*.c")
  set(test_sources)
  if(arg_TESTS)
    cmake_path(ABSOLUTE_PATH arg_TESTS NORMALIZE)
    file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "${arg_TESTS}/*.cpp")
  endif()
  list(REMOVE_ITEM sources ${sim_sources} ${test_sources} "")
  list(REMOVE_ITEM c_sources ${sim_sources} "")
  list(APPEND sources ${arg_SOURCES})

  _playproof_choose_output_folders()
  add_library(${name}_game STATIC ${sources} ${c_sources})
  target_include_directories(${name}_game PUBLIC "${arg_FOLDER}")
  target_link_libraries(${name}_game PUBLIC playproof::sdk ${arg_LIBRARIES})
  set_property(TARGET ${name}_game PROPERTY PLAYPROOF_FOLDERS "${arg_FOLDER}" ${arg_TESTS})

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
      # Only debug information names a function that was inlined.
      string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
      foreach(language IN ITEMS C CXX)
        if(NOT " ${CMAKE_${language}_FLAGS} ${CMAKE_${language}_FLAGS_${type}}" MATCHES " -g")
          target_compile_options(${part} BEFORE PRIVATE "$<$<COMPILE_LANGUAGE:${language}>:-g1>")
        endif()
      endforeach()
    endif()
  endforeach()

  # A game that is not written as a value has no sim/, and its variables are read by their names.
  foreach(part IN ITEMS ${name}_game ${arg_LIBRARIES})
    if(NOT sim_sources AND TARGET ${part})
      get_target_property(type ${part} TYPE)
      get_target_property(is_imported ${part} IMPORTED)
      get_target_property(aliased ${part} ALIASED_TARGET)
      if(type MATCHES "^(STATIC|SHARED|OBJECT)_LIBRARY$" AND NOT is_imported AND NOT aliased)
        target_compile_options(${part} PRIVATE -g2)
      endif()
    endif()
  endforeach()

  _playproof_add_traced_game(${name} ${sources} ${c_sources} ${sim_sources})
  _playproof_list_sources(${name} ${sources} ${c_sources} ${sim_sources})

  _playproof_prepare_web(${name} "${arg_FOLDER}" "${arg_WEB}")

  if(test_sources)
    add_executable(${name}_tests ${test_sources})
    target_include_directories(${name}_tests PRIVATE "${arg_TESTS}")
    target_link_libraries(${name}_tests PRIVATE ${name}_game playproof::testing)
  endif()
endfunction()

# playproof_discover_tests(TARGET PREFIX [PROPERTIES name value...])
#
# Gives each Catch2 case in TARGET a CTest entry.
function(playproof_discover_tests target prefix)
  find_package(Catch2 REQUIRED)
  list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
  include(Catch)
  catch_discover_tests(${target} TEST_PREFIX "${prefix}: " WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}"
                       ${ARGN})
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
  target_link_libraries(${name} INTERFACE playproof::project ${arg_GAMES})
endfunction()

# playproof_add_runner(NAME GAMES game... [NO_CTEST])
#
# Builds the program NAME: playproof's whole command line over these games. Unless NO_CTEST is
# given, each game's gate, lint and unit tests get CTest entries. NAME_traced_runner is its traced
# copy, which `compare` and `monkey` run, and build when they must.
macro(playproof_add_runner)
  enable_testing()
  _playproof_add_runner(${ARGV})
  _playproof_add_record(${ARGV})
endmacro()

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
