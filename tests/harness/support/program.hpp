#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/subprocess.hpp"
#include "project/jobs/check.hpp"
#include "testing/scratch_folder.hpp"

// For tests that use the built programs as a person would.
namespace playproof {

/// The checkout that these tests were built from. Tests read it, and never write to it.
fs::path source_folder();

/// A program beside the running test, such as "playproof".
fs::path built_program(const std::string& name);

/// A scratch folder with a playproof.toml, in which one of the built programs is run.
class ScratchProject : public ScratchFolder {
 public:
  /// `program` is "playproof" for the bundled games, and "broken_games" for those in tests/broken.
  explicit ScratchProject(const std::string& program = "playproof", std::string_view settings = "");

  /// Copies a file or folder of the checkout, such as "games/candle/witnesses", to the same place.
  void copy_from_source(const fs::path& relative) const;

  SubprocessResult run(std::vector<std::string> arguments, std::string input = "") const;

  /// The checks of the report in the default folder.
  std::vector<CheckResult> checks() const;
  /// The first of them whose name holds `part`. Throws, listing the names, if there is none.
  CheckResult check(std::string_view part) const;

 protected:
  /// So that nothing which it builds or learns outlives the test.
  void use_own_cache() { cache_.emplace(); }

 private:
  fs::path program_;
  std::optional<ScratchFolder> cache_;
};

}  // namespace playproof
