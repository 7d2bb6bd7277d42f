#pragma once

#include <optional>

#include "layers/behaviour/difference.hpp"
#include "layers/behaviour/hunter.hpp"

namespace playproof::behaviour {

/// Shrinks a clue within about `shrink_ticks`, confirms it in fresh processes, and writes its tape
/// to `file` and its pictures beside that. Nothing if its tape alone does not show it.
std::optional<Divergence> confirmed(const Inquest& inquest, const Clue& clue,
                                    std::int64_t shrink_ticks, const fs::path& file);

/// FILE:LINE, as from the project's root.
std::string line_name(const SourceLine& line);

}  // namespace playproof::behaviour
