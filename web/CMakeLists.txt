# The web build, which cmake/web.cmake configures under Emscripten. RECIPES is the folder in which
# the native build has described each of GAMES.
cmake_minimum_required(VERSION 3.25)
project(playproof_web LANGUAGES C CXX)

if(EMSCRIPTEN_VERSION VERSION_LESS 4)
  message(FATAL_ERROR "Emscripten is missing in version 4 or later; this is ${EMSCRIPTEN_VERSION}.")
endif()
find_program(ESBUILD esbuild REQUIRED)
find_program(NODE node REQUIRED)
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
cmake_path(SET harness NORMALIZE "${PROJECT_SOURCE_DIR}/../harness")

# Libraries that are only headers come from the system, after Emscripten's own.
add_compile_options(-fwasm-exceptions -ffp-contract=off -Wno-deprecated "SHELL:-idirafter /usr/include")
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:--include=${PROJECT_SOURCE_DIR}/as_native.hpp>")
add_compile_definitions(NDEBUG FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','")
# Clang 20 refuses the way in which fmt 10 checks its own formats. The native build checks ours.
add_compile_definitions(FMT_CONSTEVAL=)
include_directories("${harness}/sdk")
add_link_options(
  -fwasm-exceptions --no-entry -sMINIMAL_RUNTIME=1 -sMODULARIZE -sEXPORT_NAME=createGame -sEXPORT_KEEPALIVE
  -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sMALLOC=emmalloc
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0 -sTEXTDECODER=2 -Wno-version-check
  "--js-library=${PROJECT_SOURCE_DIR}/imports.js")

# `core` and `web` are the files of those folders that it has.
function(add_harness target core web)
  file(GLOB sdk "${harness}/sdk/src/*.cpp" "${harness}/foreign/adapter/*.cpp")
  list(FILTER sdk EXCLUDE REGEX "texture_png")
  list(TRANSFORM core REPLACE ".+" "${harness}/core/\\0.cpp")
  file(GLOB_RECURSE core ${core} "${harness}/sound/*.cpp")
  list(FILTER core EXCLUDE REGEX "soundtrack")
  set(render flat_pass frame frame_text game_textures gl painter post_pass projection renderer sheets
             solid_pass solid_shaders stroker target texels triangulate typeset)
  list(TRANSFORM render REPLACE ".+" "${harness}/render/\\0.cpp")
  list(APPEND web canvas font gl_defaults page played speaker texture_png)
  list(TRANSFORM web REPLACE ".+" "${harness}/web/\\0.cpp")
  add_library(${target} OBJECT ${sdk} ${core} ${render} ${web} "${harness}/image/image.cpp")
  target_include_directories(${target} PUBLIC "${harness}")
  set_source_files_properties(${sdk} PROPERTIES UNITY_GROUP sdk)
  set_source_files_properties(${core} PROPERTIES UNITY_GROUP core)
  set_source_files_properties(${render} ${web} "${harness}/image/image.cpp" PROPERTIES UNITY_GROUP render)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP EXCLUDE_FROM_ALL ON)
endfunction()

add_harness(quick_harness "*" "description;library;live;progress;replay")
file(GLOB models "${harness}/sdk/src/model/*.cpp")
set_source_files_properties(${models} PROPERTIES UNITY_GROUP models)
# tinygltf is a header, and its parser runs only while a game loads.
file(CONFIGURE OUTPUT tiny_gltf.cpp CONTENT
     "#include <fstream>\n#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
set_source_files_properties("${PROJECT_BINARY_DIR}/tiny_gltf.cpp" PROPERTIES COMPILE_OPTIONS "-Os;-w")
target_sources(quick_harness PRIVATE ${models} "${PROJECT_BINARY_DIR}/tiny_gltf.cpp")
target_compile_definitions(quick_harness PRIVATE TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_compile_options(quick_harness PUBLIC -O2)
target_link_options(quick_harness PUBLIC -O2 -sGL_ENABLE_GET_PROC_ADDRESS)
# A small page has no tapes, progress or assets, and is compiled for size. What it links spells its
# messages with FMT_COMPILE, as fmt's own parser would be a fifth of the page.
add_harness(small_harness "play/input_queue;play/pacing" bare_play)
target_compile_options(small_harness PUBLIC -Oz -flto -fwhole-program-vtables -fvirtual-function-elimination
                       -fvisibility=hidden)
target_compile_definitions(small_harness PUBLIC PLAYPROOF_SMALL_PAGE FMT_USE_INT128=0 FMT_USE_LONG_DOUBLE=0)
target_link_options(small_harness PUBLIC -Oz -flto)

function(add_program target game harness_target)
  file(STRINGS "${RECIPES}/${game}.sources" recipe ENCODING UTF-8)
  set(sources ${recipe})
  list(FILTER sources INCLUDE REGEX "^/")
  list(FILTER recipe INCLUDE REGEX "^-[ID].")
  list(FILTER recipe EXCLUDE REGEX "^-I/usr/include/?$|^-D(FMT_SHARED|TOML_)")
  file(CONFIGURE OUTPUT "${game}.cpp" CONTENT [[
#include "web/page.hpp"
namespace @game@ { playproof::Game game(); }
playproof::Game playproof::web::define_game() { return @game@::game(); }
]] @ONLY)
  add_executable(${target} ${sources} "${PROJECT_BINARY_DIR}/${game}.cpp")
  target_compile_options(${target} PRIVATE ${recipe})
  target_link_libraries(${target} PRIVATE ${harness_target})
  set_target_properties(${target} PROPERTIES LINK_DEPENDS "${PROJECT_SOURCE_DIR}/imports.js"
                        UNITY_BUILD "${is_batched}" UNITY_BUILD_BATCH_SIZE 16)
endfunction()

file(GLOB_RECURSE shell CONFIGURE_DEPENDS "script/*" "pack/*" "pages/*")
set(pack "${NODE}" "${PROJECT_SOURCE_DIR}/pack/main.mjs" "${ESBUILD}")
string(REPLACE "," ";" games "${GAMES}")
set(pages "")
foreach(game IN LISTS games)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${RECIPES}/${game}.sources")
  file(STRINGS "${RECIPES}/${game}.web" recipe ENCODING UTF-8)
  list(POP_FRONT recipe folder kind is_batched)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/stages/*" "${folder}/assets/*" "${folder}/cover.png")
  file(CONFIGURE OUTPUT "${game}.files" CONTENT "${files}")
  set(inputs ${shell} ${files} "${PROJECT_BINARY_DIR}/${game}.files")

  add_program(${game}_quick ${game} quick_harness)
  add_custom_command(OUTPUT modules/${game}.js DEPENDS ${game}_quick ${inputs} VERBATIM
                     COMMAND ${pack} module ${game} "${folder}" ${game}_quick)
  add_custom_target(${game}_module ALL DEPENDS modules/${game}.js
                    COMMAND "${CMAKE_COMMAND}" -E touch modules/${game}.built)

  set(programs ${game}_quick)
  if(kind STREQUAL "small-file")
    find_program(ZOPFLI zopfli REQUIRED)
    list(APPEND programs ${game}_small)
    add_program(${game}_small ${game} small_harness)
  endif()
  add_custom_command(OUTPUT ${game}.json DEPENDS ${programs} ${inputs} VERBATIM
                     COMMAND ${pack} ${kind} ${game} "${folder}" ${programs})
  list(APPEND pages ${game}.json)
endforeach()
add_custom_command(OUTPUT site/index.html DEPENDS ${pages} ${shell} VERBATIM
                   COMMAND ${pack} front "${SITE_TITLE}" ${pages})
add_custom_target(site ALL DEPENDS site/index.html)
