# A runner's sanitized copies, one for each game. None is built until the check `memory` asks for it.

# Left out are what no compiler for x86-64 gets wrong, and what crashes by itself.
function(_playproof_sanitize target)
  target_compile_options(${target} PRIVATE
    -w -O1 -g1 -fno-lto -fsanitize=address,undefined -fsanitize-recover=address,undefined
    -fno-sanitize=alignment,shift-base,nonnull-attribute,null,vptr,object-size
    "$<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=function>"
    -fno-omit-frame-pointer -fno-optimize-sibling-calls -U_FORTIFY_SOURCE -D_GLIBCXX_ASSERTIONS)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF INTERPROCEDURAL_OPTIMIZATION OFF)
endfunction()

# Builds the sources of these targets once more as `copy`, with whatever settings the project gives them.
function(_playproof_add_sanitized_library copy)
  set(sources "")
  foreach(part IN LISTS ARGN)
    get_target_property(folder ${part} SOURCE_DIR)
    get_target_property(own ${part} SOURCES)
    list(FILTER own INCLUDE REGEX "\\.(c|cc|cpp|cxx)$")
    foreach(source IN LISTS own)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}" NORMALIZE)
      # The linker takes a generated one from the plain library.
      if(EXISTS "${source}")
        list(APPEND sources "${source}")
      endif()
    endforeach()
  endforeach()
  if(NOT sources)
    return()
  endif()
  add_library(${copy} STATIC EXCLUDE_FROM_ALL ${sources})
  foreach(part IN LISTS ARGN)
    add_dependencies(${copy} ${part})
    target_include_directories(${copy} PRIVATE "$<TARGET_PROPERTY:${part},INCLUDE_DIRECTORIES>")
    target_compile_definitions(${copy} PRIVATE "$<TARGET_PROPERTY:${part},COMPILE_DEFINITIONS>")
    target_compile_options(${copy} PRIVATE "$<TARGET_PROPERTY:${part},COMPILE_OPTIONS>")
    target_compile_features(${copy} PRIVATE "$<TARGET_PROPERTY:${part},COMPILE_FEATURES>")
  endforeach()
  _playproof_sanitize(${copy})
endfunction()

# Sets `copies` to those of a game, and of the static libraries that the project builds for it.
function(_playproof_add_sanitized_game game)
  if(NOT TARGET ${game}_sanitized)
    set(parts ${game}_game)
    if(TARGET ${game}_sim)
      list(APPEND parts ${game}_sim)
    endif()
    _playproof_add_sanitized_library(${game}_sanitized ${parts})
  endif()
  set(copies ${game}_sanitized)
  get_target_property(linked ${game}_game LINK_LIBRARIES)
  foreach(library IN LISTS linked)
    if(NOT TARGET "${library}" OR library MATCHES "::|^${game}_sim$")
      continue()
    endif()
    get_target_property(type ${library} TYPE)
    get_target_property(is_imported ${library} IMPORTED)
    if(type STREQUAL "STATIC_LIBRARY" AND NOT is_imported AND NOT TARGET ${library}_sanitized)
      _playproof_add_sanitized_library(${library}_sanitized ${library})
    endif()
    if(TARGET ${library}_sanitized)
      list(APPEND copies ${library}_sanitized)
    endif()
  endforeach()
  set(copies "${copies}" PARENT_SCOPE)
endfunction()

# The sanitized libraries come before the games' own, so the linker takes from those only what they lack.
function(_playproof_add_sanitized_runners runner main harness)
  add_library(${runner}_sanitized_main OBJECT EXCLUDE_FROM_ALL "${main}")
  target_link_libraries(${runner}_sanitized_main PRIVATE "$<TARGET_PROPERTY:${runner},LINK_LIBRARIES>")
  _playproof_sanitize(${runner}_sanitized_main)
  foreach(game IN LISTS ARGN)
    _playproof_add_sanitized_game(${game})
    set(program ${runner}_sanitized_${game})
    add_executable(${program} EXCLUDE_FROM_ALL "$<TARGET_OBJECTS:${runner}_sanitized_main>")
    target_link_libraries(${program} PRIVATE playproof::boundary_start ${harness} ${copies}
                          "$<TARGET_PROPERTY:${runner},LINK_LIBRARIES>")
    target_link_options(${program} PRIVATE "$<TARGET_PROPERTY:${runner},LINK_OPTIONS>"
                        -fsanitize=address,undefined -no-pie)
    set_target_properties(${program} PROPERTIES
      OUTPUT_NAME sanitized-${game} RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/libexec/${runner}"
      LINKER_LANGUAGE CXX)
    add_dependencies(${program} ${runner})
  endforeach()
endfunction()
