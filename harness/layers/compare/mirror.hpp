#pragma once

#include "project/project.hpp"

namespace playproof::compare {

/// The base's side of a comparison: follows the orders that arrive on the socket that is stdin,
/// until it closes. Where its state differs from the changed build's, it says so and takes that
/// state on, so that each later step is again a fair question.
void serve_as_mirror(const Project& project);

}  // namespace playproof::compare
