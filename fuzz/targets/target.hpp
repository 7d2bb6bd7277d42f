#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "project/project.hpp"

namespace playproof {

/// The flags that begin with two dashes, which libFuzzer leaves alone.
struct FuzzFlags {
  std::string game;
  /// An input to print as a tape, instead of fuzzing.
  std::string tape;
};

/// Tries one input. BadInput is a fine answer to any bytes; all else that is thrown is a finding.
using FuzzTarget = std::function<void(std::string_view bytes)>;

/// Each target's file defines this. The project is the working folder's, with the bundled games.
FuzzTarget make_fuzz_target(const Project& project, const FuzzFlags& flags);

}  // namespace playproof

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv);
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
// NOLINTEND(readability-identifier-naming)
