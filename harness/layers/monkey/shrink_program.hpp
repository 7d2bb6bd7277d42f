#pragma once

#include "explore/run/minimise.hpp"
#include "project/project.hpp"
#include "project/tape_file.hpp"

namespace playproof {

/// A program's failure does not end the process that plays it, so one launch serves every try. It
/// dares, so the result must be confirmed.
Route shrunk_by_forks(const Project& project, const Trail& trail, const std::string& signature,
                      const MinimiseBudget& budget);

}  // namespace playproof
