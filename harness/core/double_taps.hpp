#pragma once

#include "core/session.hpp"

namespace playproof {

inline constexpr std::string_view double_tap_signature = "double-tap/";

/// Taps twice wherever that may open another screen and land on a control of it. Adds what it plays
/// to `ticks`, and leaves the session as it was.
std::optional<Failure> double_tap_failure(Session& session, std::int64_t& ticks);

}  // namespace playproof
