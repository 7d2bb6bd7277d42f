#pragma once

#include <optional>

#include "sim/lookup.hpp"

// A few reserved seeds open on a set situation instead of a run's first room, so that a tape with
// no cheat can prove something about every attack and every layout.
namespace bonemaze {

inline constexpr std::uint32_t first_dodge_seed = 4'000'000'000;
inline constexpr std::uint32_t first_walk_seed = 4'000'000'100;

/// The move has just been announced at point-blank range, by an enemy too tough to kill.
constexpr std::uint32_t dodge_seed(Move move) {
  return first_dodge_seed + static_cast<std::uint32_t>(move);
}

/// A cleared room. With three doors it has three pedestals; with two, a chest.
constexpr std::uint32_t walk_seed(Layout layout, int doors) {
  return first_walk_seed + 2 * static_cast<std::uint32_t>(layout) + (doors == 3 ? 0 : 1);
}

/// The first kind of enemy that has the move.
std::optional<EnemyKind> user_of(const Tuning& tuning, Move move);

/// Changes a run that has just begun into its seed's drill, if the seed has one.
void set_up_drill(const Tuning& tuning, State& state);

}  // namespace bonemaze
