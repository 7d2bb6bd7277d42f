// The games of a project that are executables of their own.
#pragma once

#include "project/project.hpp"

namespace playproof {

/// Runs a `build` command. If it fails, gives how, and what it printed.
std::optional<std::string> run_build(const std::string& command, const fs::path& folder);

/// Empty for a game that is none, or whose file is missing.
fs::path program_file_of(const Project& project, const Game& game);

/// Throws BadInput if it is a program, which `command` does not serve for this reason.
void refuse_program(const Game& game, std::string_view command, std::string_view reason);

/// Makes each whole path into `top` lead into a copy of it, lest the original be built or played.
void lead_into(const fs::path& tree, const fs::path& top, ProgramSettings& settings);
/// For another build of a program. It has this project's stages, conditions and limits.
std::shared_ptr<const Project> project_of_program(const Project& project, const Game& game,
                                                  const fs::path& root, const fs::path& top,
                                                  const ProgramSettings& program);

/// A playproof.toml for one program.
std::string settings_for_program(const std::string& game, const Program& program);

}  // namespace playproof
