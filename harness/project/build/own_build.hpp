// Where this program lies, and how it was built.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "platform/files.hpp"

namespace playproof {

/// Holds the runner that has been found fresh. An edit in the middle of a run is for the next one.
inline constexpr const char* fresh_runner_variable = "PLAYPROOF_FRESH_RUNNER";

/// The program that people run: this one, or the one whose traced or sanitized copy this is.
fs::path runner_program();

/// PREFIX/libexec/NAME/traced, for the runner PREFIX/bin/NAME.
fs::path traced_program();

struct CacheEntry {
  std::string type;
  std::string value;
};
using CmakeCache = std::map<std::string, CacheEntry>;

/// Empty for a folder that CMake has not configured.
CmakeCache cache_in(const fs::path& folder);

/// A folder that CMake has configured.
struct CmakeBuild {
  fs::path folder;
  fs::path sources;
  CmakeCache cache;
};

/// Nothing for a program that is installed, or has been copied out of its build.
std::optional<CmakeBuild> build_of(const fs::path& program);

/// Runs CMake. Returns what it printed if it fails, and otherwise nothing. If the machine is at
/// fault, it tries once more and then throws MachineTrouble.
std::optional<std::string> run_cmake(std::vector<std::string> arguments);

/// The same for a build, which goes on past errors.
std::optional<std::string> build_target(const fs::path& folder, const std::string& target);

/// Starts this command afresh, with the same arguments, as another program.
[[noreturn]] void become_program(const fs::path& program);

}  // namespace playproof
