#pragma once

#include <string>

#include "layers/compare/base.hpp"

namespace playproof::compare {

/// The revision is there, but no program can be made from it.
class BaseDoesNotBuild : public BadInput {
 public:
  using BadInput::BadInput;
};

bool names_executable(const std::string& word);
/// Throws BadInput.
std::string commit_of_base(const Project& project, const std::string& word);

/// `word` is a runner's file, or else a git revision. That is built with the settings that
/// were chosen for this runner, in the user's cache folder, and kept for the next time. Throws
/// BadInput.
Base base_named(const Project& project, const std::string& word);

/// For the base that `word` names, whose runner is `program`. That of a revision can be built.
std::optional<fs::path> web_module_of_base(const std::string& word, const fs::path& program,
                                           const std::string& game, bool may_build);

}  // namespace playproof::compare
