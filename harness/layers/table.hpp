#pragma once

#include "host/layer.hpp"

namespace playproof {

Layers standard_layers();

}  // namespace playproof
