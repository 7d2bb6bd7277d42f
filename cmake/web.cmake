# The web build is a project of its own, in BUILD-web, which learns of the games from files that the
# native build writes. So a project's own CMake code never has to run under Emscripten.

if(CMAKE_SCRIPT_MODE_FILE)
  find_program(emcmake emcmake HINTS "${BUILD}/emscripten/bin" ENV PLAYPROOF_EMSCRIPTEN)
  if(NOT emcmake)
    message(FATAL_ERROR "Emscripten is missing: put emcmake, of version 4 or later, on the PATH.")
  endif()
  cmake_path(GET emcmake PARENT_PATH tools)
  set(ENV{PATH} "$ENV{PATH}:${tools}")
  unset(ENV{MAKEFLAGS})
  execute_process(
    COMMAND "${emcmake}" "${CMAKE_COMMAND}" -S "${SOURCE}" -B "${BUILD}-web" -G "${GENERATOR}"
            "-DRECIPES=${BUILD}/libexec/games" "-DGAMES=${GAMES}" "-DSITE_TITLE=${TITLE}"
    OUTPUT_VARIABLE log ERROR_VARIABLE log RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "${log}")
  endif()
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  if(DEFINED ENV{CMAKE_BUILD_PARALLEL_LEVEL})
    set(cores "$ENV{CMAKE_BUILD_PARALLEL_LEVEL}")
  endif()
  execute_process(COMMAND "${CMAKE_COMMAND}" --build "${BUILD}-web" --parallel ${cores} --target ${TARGET}
                  COMMAND_ERROR_IS_FATAL ANY)
  return()
endif()

# Beside NAME.sources.
function(_playproof_prepare_web name folder kind)
  if(NOT kind MATCHES "^(|folder|app|file|small-file)$")
    message(FATAL_ERROR "WEB is folder, app, file or small-file, and not \"${kind}\".")
  endif()
  if(NOT kind)
    set(kind folder)
  endif()
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/libexec/games/${name}.web"
       CONTENT "${folder}\n${kind}\n$<BOOL:$<TARGET_PROPERTY:${name}_traced,UNITY_BUILD>>\n")
endfunction()

# The first runner's games make the site.
function(_playproof_add_web_targets runner)
  if(TARGET web)
    return()
  endif()
  set(package "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  if(EXISTS "${package}/source.txt")
    file(READ "${package}/source.txt" source)
  elseif(EXISTS "${package}/source")
    set(source "${package}/source")
  else()
    cmake_path(GET package PARENT_PATH source)
  endif()
  string(JOIN "," games ${ARGN})
  set(run "${CMAKE_COMMAND}" "-DSOURCE=${source}/web" "-DBUILD=${CMAKE_BINARY_DIR}" "-DGAMES=${games}"
          "-DGENERATOR=${CMAKE_GENERATOR}" "-DTITLE=${CMAKE_PROJECT_NAME}")
  add_custom_target(web COMMAND ${run} -DTARGET=all -P "${package}/web.cmake" USES_TERMINAL VERBATIM)
  foreach(game IN LISTS ARGN)
    add_custom_target(${game}_web_module COMMAND ${run} -DTARGET=${game}_module -P "${package}/web.cmake"
                      USES_TERMINAL VERBATIM)
  endforeach()
endfunction()
