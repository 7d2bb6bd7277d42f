#pragma once

#include "sim/state.hpp"

namespace candle {

/// Whether the computer holds the shield on this tick of attract mode. Its script shows the game:
/// two late answers, a missed gust that makes the flame blink, then a recovery.
bool demo_holds(State& state);

}  // namespace candle
