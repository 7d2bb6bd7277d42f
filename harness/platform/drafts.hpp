#pragma once

#include <string_view>

#include "platform/files.hpp"

// A draft is a file that is being written, and takes its name only when it is whole.
namespace playproof {

/// Puts a new file in the place of `file`. False, with errno, if it cannot.
///
/// Where the file system allows, the draft has no name until it is whole, and then a hidden one for
/// an instant. What a killed process has left in the folder is removed.
bool replace_whole(const fs::path& file, std::string_view bytes);

/// Removes the drafts in `folder` that no living process is writing.
void remove_abandoned_drafts_in(const fs::path& folder);

/// The same, in the folders below it too.
void remove_abandoned_drafts_below(const fs::path& folder);

}  // namespace playproof
