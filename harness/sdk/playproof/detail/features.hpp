// Lets a small page link only what its game draws with. If nothing that notes a use is linked, the
// optimiser sees that the flag stays false, and drops the code that the flag guards.
#pragma once

#include <cstdint>

namespace playproof::detail {

enum class Feature : std::uint8_t { scenes, effects, native_gl };

#ifdef PLAYPROOF_SMALL_PAGE
template <Feature>
inline bool is_used = false;

template <Feature Used>
void note_use() {
  is_used<Used> = true;
}
#else
template <Feature>
inline constexpr bool is_used = true;

template <Feature>
void note_use() {}
#endif

}  // namespace playproof::detail
