#pragma once

#include <string>
#include <string_view>

#include "layers/reach/search/search.hpp"
#include "project/jobs/check.hpp"

// What is done when a search's saved states turn out to miss something.
namespace playproof::reach {

inline constexpr std::string_view unfaithful_signature = "reach/unfaithful";

/// Has a game that uses snapshots go back by replay instead. False for any other game: its fault is
/// its own, and is a failure.
bool fall_back(Session& session, const Unfaithful& replay);
/// If the result is of a search that went back by replay, adds why.
void tell_of_replay(const Session& session, CheckResult& result);

Failure unfaithful_saves(const Session& session, const Unfaithful& replay);

}  // namespace playproof::reach
