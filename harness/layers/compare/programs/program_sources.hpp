#pragma once

#include "layers/compare/sources.hpp"

namespace playproof::compare {

SourcePair sources_of_programs(const Project& project, const Game& game, const Base& base);

}  // namespace playproof::compare
