// Comes before every source, so that what was written for GCC's library compiles with Emscripten's.
#pragma once

#include <version>

// The iterators of std::array and std::string_view are plain pointers.
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

#if _LIBCPP_VERSION < 200000
#include <charconv>

/// Gives how many bytes spell the number.
extern "C" int page_read_number(const char* first, const char* last, double* value);

namespace std {

inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  const int length = page_read_number(first, last, &value);
  return {first + length, length > 0 ? errc() : errc::invalid_argument};
}

}  // namespace std
#endif
