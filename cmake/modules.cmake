# playproof_build_in_batches(TARGET...)
#
# Compiles several sources as one. Most of a source's time goes into the headers that it shares with
# its neighbours, and into the same templates made over again.
function(playproof_build_in_batches)
  set_target_properties(${ARGN} PROPERTIES UNITY_BUILD ${PLAYPROOF_BATCHES}
                                           UNITY_BUILD_BATCH_SIZE 20)
endfunction()

# playproof_module(NAME [FOLDER dir...] [BATCH_BY_FOLDER] [PUBLIC lib...] [PRIVATE lib...])
#
# Makes the sources in and below FOLDER, or else the current folder, the library playproof::NAME.
function(playproof_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "BATCH_BY_FOLDER" "" "FOLDER;PUBLIC;PRIVATE")
  if(NOT arg_FOLDER)
    set(arg_FOLDER .)
  endif()
  set(sources "")
  foreach(folder IN LISTS arg_FOLDER)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    cmake_path(APPEND folder "*.cpp" OUTPUT_VARIABLE pattern)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${pattern}")
    list(APPEND sources ${found})
  endforeach()
  add_library(playproof_${name} STATIC ${sources})
  add_library(playproof::${name} ALIAS playproof_${name})
  target_link_libraries(playproof_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  set_target_properties(playproof_${name} PROPERTIES EXPORT_NAME ${name})
  playproof_build_in_batches(playproof_${name})
  if(arg_BATCH_BY_FOLDER)
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME folder)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
    endforeach()
    set_target_properties(playproof_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
  endif()
  set_property(GLOBAL APPEND PROPERTY playproof_modules playproof_${name})
  if(NOT name STREQUAL "sdk")
    target_include_directories(playproof_${name} PUBLIC
      "$<BUILD_INTERFACE:${playproof_SOURCE_DIR}/harness>"
      "$<INSTALL_INTERFACE:include/playproof/harness>")
    target_link_libraries(playproof_${name} PUBLIC playproof::sdk)
  endif()
endfunction()

# playproof_add_subdirectories()
#
# Adds every folder beside the current CMakeLists.txt that has one of its own.
function(playproof_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS "*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()
