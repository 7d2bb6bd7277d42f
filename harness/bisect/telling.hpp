// A bisection as text, as JSON and as a check of a report. `agreement` is what to say if no commit
// was found.
#pragma once

#include <string>

#include "bisect/bisect.hpp"
#include "project/jobs/check.hpp"

namespace playproof::bisect {

std::string bisection_text(const Project& project, const Bisection& found,
                           const std::string& agreement);
std::string bisection_json(const Bisection& found);
CheckResult bisection_check(const Project& project, const Bisection& found, const Tape& tape,
                            const std::string& agreement, const fs::path& out);

}  // namespace playproof::bisect
