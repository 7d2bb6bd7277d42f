#pragma once

#include <string>
#include <string_view>

// For reading files that people type, such as stages.
namespace playproof {

/// Names a character of `text` that looks like a plain quote or space and is none, as a clause to
/// add to an error: "; it has a no-break space …". Empty if there is no such character.
std::string lookalike_clause(std::string_view text);

/// The same for one line of `text`, counted from 1.
std::string lookalike_clause(std::string_view text, int line);

/// Call it before parsing TOML: a parser recurses into each part of a dotted key. Throws BadInput.
void check_toml_depth(std::string_view text, const std::string& file);

}  // namespace playproof
