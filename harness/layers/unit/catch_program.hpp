// The command line of a Catch2 2 or 3 program.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "platform/files.hpp"

namespace playproof {

struct CaseListing {
  std::vector<std::string> names;
  /// Why there are none, such as "cannot be run".
  std::string fault;
  std::string errors;
};

/// Beside this program in a build folder, and in libexec once installed.
fs::path test_program_named(const std::string& name);

/// Throws MachineTrouble.
CaseListing list_cases(const fs::path& program);

/// The arguments that pick one of `all` the cases.
std::vector<std::string> words_that_pick(const std::string& name, std::span<const std::string> all);

}  // namespace playproof
