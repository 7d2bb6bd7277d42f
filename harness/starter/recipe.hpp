#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "platform/files.hpp"

namespace playproof {

/// One source file, and how it is compiled. Every path is absolute.
struct Unit {
  fs::path file;
  bool is_cxx = false;
  std::vector<fs::path> include_folders;
  /// Searched only by `#include "…"`.
  std::vector<fs::path> quoted_folders;
  std::vector<fs::path> forced_includes;
  /// As after `-D`.
  std::vector<std::string> definitions;
  /// Those that change what the source means.
  std::vector<std::string> options;
  /// Where it was compiled to, if it was.
  fs::path object;
};

/// What an existing game is made of, as far as is known so far.
struct Recipe {
  std::vector<Unit> units;
  /// Each is a name, as after `-l`, or a file's absolute path.
  std::vector<std::string> libraries;
  /// A linker was seen to make one program of these, so none is another's rival.
  bool is_linked = false;
  /// Whole sentences, for the user.
  std::vector<std::string> doubts;
};

bool is_c_source(const fs::path& file);
bool is_cxx_source(const fs::path& file);
bool is_header(const fs::path& file);
/// By a word in its path, such as "tests" or "examples".
bool seems_no_part_of_game(const fs::path& relative);
/// The first few, in a sentence.
std::string some_of(const std::vector<std::string>& names);
/// The line of a compiler's or a build's output that best says why it failed.
std::string first_error_in(const std::string& output);

template <class Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (std::ranges::count(items, item) == 0) {
    items.push_back(item);
  }
}

}  // namespace playproof
