#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/sizes.hpp"

namespace playproof {

namespace fs = std::filesystem;

/// The whole file. Throws BadInput when it cannot be read, or holds more than `limit_bytes`; that
/// message calls it a `kind`, such as "tape".
std::string read_file(const fs::path& file, std::uintmax_t limit_bytes = 1024 * megabyte,
                      std::string_view kind = "file");

/// Writes to a temporary name and renames, so that a reader or a crash never sees half a file.
/// Makes missing folders. Throws BadInput when it cannot.
void write_file(const fs::path& file, std::string_view bytes);

/// Everything below `folder` but folders, sorted. Links to folders are followed, unless they lead
/// round in a circle.
std::vector<fs::path> all_files_below(const fs::path& folder);

/// Those of them that have this extension and are not hidden; none if there is no such folder.
std::vector<fs::path> files_below(const fs::path& folder, std::string_view extension);

/// A file that is missing is the oldest.
bool is_newer(const fs::path& file, const fs::path& than);

/// Whether `path` is `folder` or is below it, by their names alone.
bool lies_within(const fs::path& path, const fs::path& folder);

/// `file` with ".1", ".2" or the like added, whichever is the first that is free.
fs::path free_name_beside(const fs::path& file);

/// A path for people to read and paste: relative when it lies below the working folder.
std::string shown(const fs::path& path);

/// `path` with each byte that Windows or an artefact upload refuses, and each `%`, as `%XX`.
std::string portable_path(std::string_view path);

/// `name` with everything that does not belong in one file's name replaced by `-`.
std::string safe_file_name(std::string_view name);

}  // namespace playproof
