#pragma once

#include <span>

#include "checks/checks.hpp"

// The judgements that the structure rules pass on what the generator makes.
namespace bonemaze {

/// What is wrong with one way through a floor, from its entrance to its last room.
pp::Problem bad_path(std::span<const Reward> path);

/// What is wrong with the doors of a room that is not a boss's.
pp::Problem bad_doors(std::span<const Reward> doors);

}  // namespace bonemaze
