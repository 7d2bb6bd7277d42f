#pragma once

#include "sim/state.hpp"

namespace candle {

/// Each draws the gust's side from `sides`, a stream that nothing else uses.
Gust first_gust(const Tuning& tuning, pp::Rng& sides);
Gust gust_after(const Gust& gust, pp::Rng& sides);

inline double end_of(const Gust& gust) {
  return gust.start + gust.duration;
}

/// Begins tells and gusts whose time has come, and sets `blowing`.
void advance_gusts(const Tuning& tuning, State& state);

}  // namespace candle
