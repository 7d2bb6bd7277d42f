# Links a runner and its copies.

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
  target_compile_options(${name}_traced BEFORE PRIVATE -g1)
  # Link-time optimisation would make the code again without the callbacks and their lines.
  # The rest keeps each branch a block of its own, with its lines, where the optimiser would merge it.
  set(gcc -gstatement-frontiers -fno-ssa-phiopt -fno-tree-tail-merge -fno-crossjumping
          -fno-tree-switch-conversion -fno-tree-vectorize -fno-tree-sink -fno-code-hoisting -fno-ipa-icf
          -fno-reorder-blocks-and-partition)
  # With -g1 alone, Clang leaves out the extent of a function into which nothing is inlined.
  set(clang -fsanitize-coverage=no-prune -fdebug-info-for-profiling)
  target_compile_options(${name}_traced PRIVATE
    -w -fno-lto -fsanitize-coverage=trace-pc,trace-cmp -fno-optimize-sibling-calls
    "$<$<CXX_COMPILER_ID:GNU>:${gcc}>" "$<$<CXX_COMPILER_ID:Clang>:${clang}>")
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

# Link-time optimisation mixes the variables of all the code that it is given, and the harness's
# must stay together. This is for a project that builds the harness with its own settings.
function(_playproof_keep_from_lto)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  foreach(library IN LISTS ARGN)
    get_target_property(module ${library} ALIASED_TARGET)
    if(module)
      set_target_properties(${module} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF
                                                 INTERPROCEDURAL_OPTIMIZATION_${type} OFF)
      get_target_property(options ${module} COMPILE_OPTIONS)
      if("${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}} ${options}" MATCHES "-flto")
        target_compile_options(${module} PRIVATE -fno-lto)
      endif()
    endif()
  endforeach()
endfunction()

# The traced copy links the same libraries as the runner, whose settings may be changed until the
# end of its folder.
function(_playproof_share_lto name)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  foreach(property IN ITEMS INTERPROCEDURAL_OPTIMIZATION INTERPROCEDURAL_OPTIMIZATION_${type})
    get_target_property(is_on ${name} ${property})
    if(is_on)
      set_target_properties(${name}_traced_runner PROPERTIES ${property} ON)
    endif()
  endforeach()
endfunction()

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
  set_source_files_properties("${main}" PROPERTIES COMPILE_OPTIONS -fno-lto)

  # All that is not linked between the boundaries belongs to the games, and is in their snapshots.
  set(harness cli bench bisect mutate gate player purity starter layers explore report snapshots project inspect
              program meter render sound image platform core sdk boundary)
  list(TRANSFORM harness PREPEND playproof::)
  _playproof_keep_from_lto(playproof::boundary_start playproof::tracing ${harness})
  add_executable(${name} "${main}")
  target_link_libraries(${name} PRIVATE playproof::boundary_start ${harness} ${list})

  # The traced libraries come before the games' own, so the linker takes from those only what they lack.
  list(TRANSFORM arg_GAMES APPEND _traced OUTPUT_VARIABLE traced_games)
  add_executable(${name}_traced_runner "${main}")
  target_link_libraries(${name}_traced_runner PRIVATE playproof::boundary_start playproof::tracing
                        ${harness} ${traced_games} "$<TARGET_PROPERTY:${name},LINK_LIBRARIES>")
  target_compile_definitions(${name}_traced_runner PRIVATE PLAYPROOF_TRACED)
  target_link_options(${name}_traced_runner PRIVATE "$<TARGET_PROPERTY:${name},LINK_OPTIONS>")
  set_target_properties(${name}_traced_runner PROPERTIES
    OUTPUT_NAME traced RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/libexec/${name}"
    LINK_DEPENDS "$<TARGET_FILE:${name}>")
  add_dependencies(${name}_traced_runner ${name})
  _playproof_add_sanitized_runners(${name} "${main}" "${harness}" ${arg_GAMES})
  cmake_language(EVAL CODE "cmake_language(DEFER CALL _playproof_share_lto ${name})")
  foreach(game IN LISTS arg_GAMES)
    if(TARGET ${game}_tests)
      add_dependencies(${name} ${game}_tests)
    endif()
    if(NOT arg_NO_CTEST)
      _playproof_add_tests(${name} ${game})
    endif()
  endforeach()
endfunction()
