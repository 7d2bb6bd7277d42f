#pragma once

// Digests of files, each of 16 hex digits.

#include <span>
#include <string>

#include "project/project.hpp"

namespace playproof {

/// A file that cannot be read is for the check that needs it to report.
std::string digest_of_file(const fs::path& file);

std::string digest_of_bytes(std::string_view bytes);

/// A line for each file: its name from the project's root, and its digest. Text counts the same
/// whichever line ends a checkout has given it.
std::string manifest(const Project& project, std::span<const fs::path> files);

}  // namespace playproof
