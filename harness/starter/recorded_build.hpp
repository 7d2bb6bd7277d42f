#pragma once

#include "starter/compiler_call.hpp"
#include "starter/workbench.hpp"

namespace playproof {

/// What a game's own build did, in a copy of its folder.
struct RecordedBuild {
  /// The user's file that the build began from, such as "Makefile". Empty if no build worked.
  std::string file;
  std::vector<CompilerCall> calls;
  /// Why each build that was tried before it told nothing.
  std::vector<std::string> failures;
};

/// Runs CMake, Meson, autotools or make, with a script before each compiler that notes its words.
RecordedBuild record_build(Workbench& bench);

}  // namespace playproof
