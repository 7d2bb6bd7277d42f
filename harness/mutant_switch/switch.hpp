#pragma once

namespace playproof {

/// The number of the mutant that is on.
inline constexpr const char* mutant_variable = "PLAYPROOF_MUTANT";

/// A file with a byte for each mutant, which is set where that mutant could have made a difference.
inline constexpr const char* reached_variable = "PLAYPROOF_REACHED";

}  // namespace playproof
