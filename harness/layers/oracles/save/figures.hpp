#pragma once

#include <map>

#include "layers/oracles/rig.hpp"

namespace playproof::oracles {

/// The whole numbers that a program holds in its variables or shows in its texts, by name.
using Figures = std::map<std::string, std::int64_t>;

/// There are none once it has quit.
Figures figures_of(const Project& project, Session& session);
bool is_on_screen(const std::string& figure);

/// The whole numbers in a file: those that its text spells, or else each four bytes.
std::vector<std::int64_t> numbers_in(std::string_view bytes);

}  // namespace playproof::oracles
