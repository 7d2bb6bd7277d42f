#pragma once

#include "report/report.hpp"
#include "host/project.hpp"

namespace playproof {

Stamp stamp_of(const Project& project);

}  // namespace playproof
