#pragma once

#include "layers/reach/inquiry.hpp"

namespace playproof::reach {

/// Where each actor is along a route. The game must give `position`.
using Trails = std::vector<std::vector<Vec2>>;
Trails trails_of(Session& session, const Route& route);

/// The stage and the route to each goal that was reached, as JSON for the report's page to draw.
std::string route_sketch(Session& session, const Answers& answers);

}  // namespace playproof::reach
