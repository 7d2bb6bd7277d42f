#pragma once

#include "layers/oracles/frame_rate/tracks.hpp"

namespace playproof::oracles {

inline constexpr int usual_rate = 60;
/// A tape is judged by so many ticks at its end, or by all since its last input.
inline constexpr std::int64_t brief_trial_ticks = 120;
std::int64_t first_tick_judged(const Route& route);

/// How play on a display of another rate differs.
struct Dependence {
  int rate = 0;
  Track usual;
  Track other;
  /// Where the two are furthest apart.
  std::int64_t tick = 0;
  std::string words;
};

/// Chance and rounding make runs differ too. So from one and the same state it must grow with the
/// rate: be there at one in between, and hardly at one near the usual. Then a launch on that
/// display must show it. `is_of_play` says which tracks count.
std::optional<Dependence> dependence_in(Rig& rig, const Trail& trail,
                                        const std::function<bool(const Track&)>& is_of_play);

}  // namespace playproof::oracles
