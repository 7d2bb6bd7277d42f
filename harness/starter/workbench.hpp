#pragma once

#include <optional>
#include <set>
#include <string>

#include "platform/temporary_folder.hpp"

namespace playproof {

/// A temporary folder in which a game is built and its files are tried, so that its own folder is
/// only ever read.
class Workbench {
 public:
  explicit Workbench(const fs::path& game_folder);

  const fs::path& game() const { return game_; }
  fs::path operator/(const fs::path& relative) const { return path_ / relative; }

  /// Copies the game, and what it names outside its folder by `../`. Gives the game's copy.
  fs::path copy_game();
  /// The user's file for a copy, whether or not it exists. Any other path is given back.
  fs::path original_of(const fs::path& path) const;
  /// For what a build has made, and the user's sources do not hold: its path within that build.
  std::optional<fs::path> generated_name(const fs::path& path) const;
  /// As the user knows it: from the game's folder.
  std::string name_of(const fs::path& path) const;
  /// With `game_folder` wherever the text has the path of the game or its copy.
  std::string with_game_at(std::string text, const std::string& game_folder) const;

 private:
  fs::path copy_of(const fs::path& original) const;
  void copy_tree(const fs::path& original, std::set<fs::path> above);
  void copy_file(const fs::path& original);
  void note_neighbours(const fs::path& original, std::string_view text);

  TemporaryFolder folder_;
  fs::path game_;
  fs::path path_;
  std::set<fs::path> neighbours_;
};

/// CMake or Meson has made it.
bool is_build_folder(const fs::path& folder);
/// Such as a Makefile or a CMakeLists.txt.
bool is_build_file(const fs::path& file);

std::string replaced(std::string text, std::string_view old, std::string_view fresh);

}  // namespace playproof
