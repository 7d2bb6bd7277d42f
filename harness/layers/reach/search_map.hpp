#pragma once

#include "layers/reach/inquiry.hpp"

namespace playproof::reach {

/// Draws the stage with where each actor got to, the route found, and which targets were touched.
/// The game must give `position`. Throws MachineLacks if this machine cannot draw.
void write_search_map(Session& session, const Answers& answers, const fs::path& file);

}  // namespace playproof::reach
