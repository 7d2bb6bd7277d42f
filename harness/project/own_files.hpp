#pragma once

#include <span>
#include <string>
#include <string_view>

#include "platform/output_folder.hpp"
#include "project/project.hpp"

// Tells playproof's files from the user's by what they hold.
namespace playproof {

/// Whether it has the line of version that playproof gives every tape.
bool has_tape_heading(std::string_view text);

/// Whether playproof's encoder makes these very bytes of the picture.
bool is_own_png(std::string_view bytes);

/// Even one that is damaged, or from another release.
bool is_golden_record(const fs::path& file);

/// The `Resemblance` of playproof's output folders. A golden has none.
bool resembles_output(const fs::path& file, std::string_view bytes);

enum class OutputKind : std::uint8_t { png, wav, tape };

/// The place to write for a file that the user has named with `flag`: the file, or what it links
/// to. Throws BadInput if that is one of the command's `inputs`, or is plainly of another kind.
fs::path named_output(std::string_view flag, const fs::path& file, OutputKind kind,
                      std::span<const std::string> inputs = {});

/// Removes what killed commands have left among the witnesses, goldens and regressions.
void remove_abandoned_drafts(const Project& project);

}  // namespace playproof
