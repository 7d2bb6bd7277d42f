#pragma once

#include "mutate/syntax.hpp"

namespace playproof::mutate {

/// Every small fault that can be made in a function. `text` is that of its file.
std::vector<Mutation> slips_in(const Body& body, std::string_view text);

/// Every tile of a stage's map changed for another of its commonest. A map is three or more lines
/// in a row that are equally long.
std::vector<Mutation> changed_tiles(const fs::path& file, std::string_view text);

}  // namespace playproof::mutate
