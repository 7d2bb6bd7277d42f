// A game's source files as lines of tokens: just enough to tell code from comments, and a rename
// from a change.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "explore/observe/tracer.hpp"
#include "project/project.hpp"

namespace playproof {

/// Names, numbers, literals and single signs, without comments and spaces.
using Tokens = std::vector<std::string>;
/// Line N is at N - 1.
using SourceText = std::vector<Tokens>;
/// By their paths from the project.
using SourceFiles = std::map<std::string, SourceText>;

SourceText tokenised(std::string_view text);

/// Where each token of a line begins.
std::vector<int> token_columns(std::string_view text, int line);

/// Those that the game's play may run, but for third parties' headers.
SourceFiles sources_of_play(const Project& project, const Game& game);

/// The lines of those that have code; none in a program that is not traced.
LineMap code_of(const fs::path& root, const SourceFiles& sources);

bool is_name(std::string_view token);
/// Whether a line holds more than brackets, `else` or a directive.
bool says_something(const Tokens& line);

}  // namespace playproof
