// A game's state as tapes see it: the game's fields, with `tick`, `state`, `score` and `hash`.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "playproof/detail/instance.hpp"

namespace playproof {

inline constexpr std::array<std::string_view, 4> head_names{"tick", "state", "score", "hash"};

/// One line of JSON, which ends with these paths. A game with no `state` or `score` field is in
/// "play" with a score of 0. A program has `texts` and no fields. Throws BadInput for a path.
std::string snapshot_json(const Instance& game, std::int64_t tick,
                          std::span<const std::string> paths = {});
/// Of the fields and the probes. A program's covers the tick and the last frame too.
std::uint64_t snapshot_hash(const Instance& game, std::int64_t tick);

/// Without those that are read through debug information.
Field given_fields(const Instance& game);
std::string usual_state_of(const Instance& game);
std::string texts_json(const ProgramView& program);

}  // namespace playproof
