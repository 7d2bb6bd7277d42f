#pragma once

#include <optional>
#include <string>

#include "layers/reach/search/search.hpp"
#include "layers/reach/trial.hpp"

// Routes that a person can play: no input needs exact timing, and they do not come too fast.
namespace playproof::reach {

/// What keeps the trial's route from being one, such as "the input at tick 31 has too little
/// slack"; nothing if it is one.
std::optional<std::string> inhuman_part(Trial& trial, const HumanRoute& human);

/// Varies the trial's route, and then new ones that scouts find for `request`, until one is fit or
/// the request's limits are met. Only a fit one is adopted; returns whether there was one.
bool find_human_route(Session& session, Trial& trial, SearchRequest request,
                      const HumanRoute& human, std::int64_t& ticks_searched);

}  // namespace playproof::reach
