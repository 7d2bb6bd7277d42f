// Where this program lies, and how it was built.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "system/files.hpp"

namespace playproof {

/// The program that people run: this one, or the one whose traced copy this is.
fs::path runner_program();

/// PREFIX/libexec/NAME/traced, for the runner PREFIX/bin/NAME.
fs::path traced_program();

/// A folder that CMake has configured.
struct CmakeBuild {
  struct Entry {
    std::string type;
    std::string value;
  };

  fs::path folder;
  fs::path sources;
  std::map<std::string, Entry> cache;
};

/// Nothing for a program that is installed, or has been copied out of its build.
std::optional<CmakeBuild> build_of(const fs::path& program);

/// The folder from which this program's build compiled a game; nothing if it has left its build.
std::optional<fs::path> built_game_folder(const std::string& game);

/// Goes on past errors. Returns what the build printed if it fails, and otherwise nothing.
std::optional<std::string> build_target(const fs::path& folder, const std::string& target);

/// Starts this command afresh, with the same arguments, as another program.
[[noreturn]] void become_program(const fs::path& program);

}  // namespace playproof
