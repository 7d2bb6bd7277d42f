#pragma once

#include <span>
#include <string>
#include <vector>

#include "playproof/game.hpp"

#include "runner/settings.hpp"
#include "tape/tape.hpp"

namespace playproof {

inline constexpr std::string_view settings_file_name = "playproof.toml";

/// A game that was built into this program.
struct GameEntry {
  Game game;
  /// The program beside this one that holds its unit tests; empty if it has none.
  std::string test_program;
};

/// The games of this program, and the folder that holds their settings and data.
class Project {
 public:
  /// Reads `root`/playproof.toml, if it is there.
  Project(const fs::path& root, std::vector<GameEntry> games);

  const fs::path& root() const { return root_; }
  const Settings& settings() const { return settings_; }
  std::span<const GameEntry> games() const { return games_; }

  /// Throws BadInput with the nearest valid name.
  const GameEntry& entry(std::string_view name) const;
  const Game& game(std::string_view name) const { return entry(name).game; }

  fs::path game_folder(const Game& game) const;
  fs::path stages_folder(const Game& game) const;
  fs::path witnesses_folder(const Game& game) const;
  fs::path golden_folder(const Game& game) const;
  fs::path corpus_folder(const Game& game) const;
  /// For installed data, it lies below the working folder instead.
  fs::path out_folder() const;

  /// A line for a shell that runs this program on this project, from the working folder.
  std::string command_line(std::vector<std::string> arguments) const;

 private:
  fs::path root_;
  Settings settings_;
  std::vector<GameEntry> games_;
};

/// The nearest folder, from the working folder up, that has a playproof.toml.
std::optional<fs::path> find_project_root();
/// PREFIX/share/NAME for the program PREFIX/bin/NAME, if its games' data was installed there.
std::optional<fs::path> installed_project_root();
/// The first of those two, or else the working folder.
fs::path default_project_root();

}  // namespace playproof
