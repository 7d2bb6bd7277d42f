#pragma once

#include <optional>
#include <string>
#include <vector>

#include "system/files.hpp"

namespace playproof {

/// The files below `root` that differ from `revision`, committed or not, and those that git does
/// not know yet. Throws BadInput.
std::vector<fs::path> files_changed_since(const fs::path& root, const std::string& revision);

/// What a file below `root` held at `revision`; nothing if it was not there.
std::optional<std::string> file_at(const fs::path& root, const std::string& revision,
                                   const fs::path& file);

/// The commit that is checked out, with "+changes" if a tracked file differs; empty outside git.
std::string commit_of(const fs::path& root);

}  // namespace playproof
