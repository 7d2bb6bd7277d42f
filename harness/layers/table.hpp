#pragma once

#include "project/jobs/layer.hpp"

namespace playproof {

Layers standard_layers();

}  // namespace playproof
