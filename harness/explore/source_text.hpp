// A game's source files as lines of tokens: just enough to tell code from comments, and a rename
// from a change.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "system/files.hpp"

namespace playproof {

/// Names, numbers, literals and single signs, without comments and spaces.
using Tokens = std::vector<std::string>;
/// Line N is at N - 1.
using SourceText = std::vector<Tokens>;
/// By their names within the folder.
using SourceFiles = std::map<std::string, SourceText>;

SourceText tokenised(std::string_view text);

/// The C and C++ files of a game that play may run: all but those in checks/ and tests/.
std::vector<fs::path> source_files_of_play(const fs::path& game_folder);
/// Whether any of those was saved after `program` was built.
bool has_newer_source(const fs::path& game_folder, const fs::path& program);

SourceFiles sources_of_play(const fs::path& game_folder);

bool is_name(std::string_view token);
/// Whether a line holds more than brackets, `else` or a directive.
bool says_something(const Tokens& line);

}  // namespace playproof
