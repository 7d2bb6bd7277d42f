#pragma once

// The rules of a game that cost too much to check on every tick. A monkey checks them now and then,
// and the tape of such a finding at its end.

#include <array>
#include <optional>

#include "core/session.hpp"

namespace playproof {

/// Both languages, in a wide and a tall window; and under a finger, upright and sideways.
inline constexpr std::array<View, 5> usual_views{
    {{},
     {.window = {390, 844}, .language = Language::ko, .touch = true},
     {.language = Language::ko},
     {.window = {390, 844}},
     {.window = {844, 390}, .touch = true}}};

void let_go_of_all(Session& session);

/// The first picture rule that this frame of the session breaks.
std::optional<Failure> picture_failure(const Session& session, const DrawList& frame);

inline constexpr std::string_view stuck_signature = "stuck/";

/// The first of the game's endings that nothing brings about from here. Adds what it plays to
/// `ticks`, and leaves the session as it was.
std::optional<Failure> ending_failure(Session& session, std::int64_t& ticks);

/// Checks whichever of those the signature of a finding belongs to.
std::optional<Failure> failure_like(Session& session, std::string_view signature);

}  // namespace playproof
