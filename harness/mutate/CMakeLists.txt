playproof_module(mutate PUBLIC playproof::gate playproof::layers PRIVATE ${CMAKE_DL_LIBS})

# libclang is loaded only when `mutate` runs, so no other command pays for it, or needs it.
file(GLOB llvm_folders /usr/lib/llvm-*)
list(SORT llvm_folders COMPARE NATURAL ORDER DESCENDING)
find_path(PLAYPROOF_LIBCLANG_HEADERS clang-c/Index.h HINTS ${llvm_folders} PATH_SUFFIXES include)
if(PLAYPROOF_LIBCLANG_HEADERS)
  find_library(PLAYPROOF_LIBCLANG clang HINTS "${PLAYPROOF_LIBCLANG_HEADERS}/../lib" REQUIRED)
  target_include_directories(playproof_mutate SYSTEM PRIVATE "${PLAYPROOF_LIBCLANG_HEADERS}")
  target_compile_definitions(playproof_mutate PRIVATE "PLAYPROOF_LIBCLANG=\"${PLAYPROOF_LIBCLANG}\"")
endif()
