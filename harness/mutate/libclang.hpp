#pragma once

#include <string>
#include <vector>

#include <clang-c/Index.h>
#include <dlfcn.h>

#include "playproof/error.hpp"

/// A function of libclang, which is loaded on first use.
#define PLAYPROOF_CLANG(function)                                                                \
  (playproof::mutate::clang_function<decltype(clang_##function), __LINE__ * 1000 + __COUNTER__>( \
      "clang_" #function))

namespace playproof::mutate {

inline void* clang_symbol(const char* name) {
  static void* const library = dlopen(PLAYPROOF_LIBCLANG, RTLD_NOW | RTLD_LOCAL);
  void* const symbol = library == nullptr ? nullptr : dlsym(library, name);
  if (symbol == nullptr) {
    throw MachineLacks("mutate cannot load " PLAYPROOF_LIBCLANG
                       " (install the libclang that it was built with)");
  }
  return symbol;
}

/// Each `Use` looks its function up once.
template <class Function, int Use>
Function* clang_function(const char* name) {
  static auto* const function = reinterpret_cast<Function*>(clang_symbol(name));
  return function;
}

inline std::string text_of(CXString text) {
  const char* bytes = PLAYPROOF_CLANG(getCString)(text);
  std::string copy = bytes == nullptr ? "" : bytes;
  PLAYPROOF_CLANG(disposeString)(text);
  return copy;
}

inline std::vector<CXCursor> children_of(CXCursor parent) {
  std::vector<CXCursor> children;
  const auto add = [](CXCursor child, CXCursor /*parent*/, void* all) {
    static_cast<std::vector<CXCursor>*>(all)->push_back(child);
    return CXChildVisit_Continue;
  };
  const auto visit = PLAYPROOF_CLANG(visitChildren);
  visit(parent, add, &children);
  return children;
}

}  // namespace playproof::mutate
