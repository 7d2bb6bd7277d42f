#pragma once

#include "core/library.hpp"

namespace playproof::web {

/// It has the files that the script has handed over.
const Library& library();

}  // namespace playproof::web
