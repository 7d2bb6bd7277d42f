// A game's own executable as a game.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "playproof/game.hpp"

#include "platform/files.hpp"
#include "program/host/breakpoints.hpp"

namespace playproof {

/// How to start it.
struct Program {
  /// A path, or a name on the PATH.
  std::string file;
  std::vector<std::string> arguments;
  /// Where it runs.
  fs::path folder;
  /// By default, all of a keyboard, a mouse and a gamepad.
  std::vector<Key> keys;
  /// Where it is traced. Each instance asks once.
  std::function<std::span<const FileSites>()> sites;
};

/// The file that `name` means: relative to `folder` if it lies there, and else on the PATH. Throws
/// BadInput if there is none, or if no guest could be loaded into it.
fs::path find_program(const std::string& name, const fs::path& folder);

/// `program.file` is looked for from `root` when the game is opened. With `has_stages`, its stages
/// are tapes, which `start` plays.
Game program_game(const std::string& name, Program program, const fs::path& root, bool has_stages);

}  // namespace playproof
