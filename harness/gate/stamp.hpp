#pragma once

#include "project/project.hpp"
#include "report/report.hpp"

namespace playproof {

Stamp stamp_of(const Project& project);

}  // namespace playproof
