// A page has no programs and no debug information. Asking through these leaves their code out of
// it.
#pragma once

#include "playproof/detail/instance.hpp"

namespace playproof {

#ifdef __EMSCRIPTEN__
inline constexpr bool can_inspect = false;
#else
inline constexpr bool can_inspect = true;
#endif

inline const Variables* variables_of(const Instance& game) {
  return can_inspect ? game.variables() : nullptr;
}

inline const ProgramView* program_of(const Instance& game) {
  return can_inspect ? game.program() : nullptr;
}

}  // namespace playproof
