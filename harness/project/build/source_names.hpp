#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "platform/files.hpp"

namespace playproof {

/// Tells which of a game's files debug information means.
class SourceNames {
 public:
  /// `files` are named from the project at `root`.
  SourceNames(const fs::path& root, const std::vector<std::string>& files);

  /// Empty for a file that is none of them.
  std::string name_of(const fs::path& file, const fs::path& compiled_in) const;

 private:
  fs::path build_;
  std::map<fs::path, std::string> by_path_;
  /// By the end of the path that another checkout's would share, such as "/src/cave.c".
  std::map<std::string, std::string> by_end_;
};

/// Tells the units of one game in this program's debug information.
std::function<bool(const fs::path&)> own_source_test(const fs::path& root, const std::string& game);

}  // namespace playproof
