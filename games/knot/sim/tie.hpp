#pragma once

#include "sim/state.hpp"

namespace knot {

/// A stretch of the tie, in steps since the count reached zero.
struct Stretch {
  int from = 0;
  int to = 0;
};

namespace tie {

inline constexpr Stretch brighten{0, 36};       // 0 to 0.3 s
inline constexpr Stretch slide{36, 180};        // 0.3 to 1.5
inline constexpr Stretch button_out{144, 180};  // 1.2 to 1.5
inline constexpr Stretch tighten{180, 228};     // 1.5 to 1.9
inline constexpr Stretch tassel{180, 276};      // 1.5 to 2.3
inline constexpr Stretch naming{192, 240};      // 1.6 to 2.0
inline constexpr Stretch bonus{192, 312};       // 1.6 to 2.6
inline constexpr Stretch cross_fade{384, 420};  // 3.2 to 3.5
inline constexpr Stretch unravel{420, 492};     // 3.5 to 4.1
inline constexpr Stretch button_in{456, 492};   // 3.8 to 4.1

/// How much larger than its tied size the knot is before it is pulled tight.
inline constexpr double slack = 1.08;

}  // namespace tie

/// How far the tie has come through a stretch, from 0 to 1; 0 when no knot is being tied.
inline double tie_progress(const State& state, Stretch stretch) {
  return state.phase == Phase::tie ? pp::progress(state.phase_ticks, stretch.from, stretch.to) : 0;
}

/// Whether the solved knot is still on the board. Its cords then count as free, crossed or not.
inline bool being_tied(const State& state) {
  return state.phase == Phase::tie && state.phase_ticks < tie::unravel.from;
}

/// Puts a tangled knot on the board, with a full clock.
void open_knot(const World& world, State& state, int knot, const Beads& beads);

void begin_tie(State& state);
/// One step of the tie. The last opens the next knot.
void advance_tie(const World& world, State& state);

}  // namespace knot
