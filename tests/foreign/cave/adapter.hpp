#pragma once

#include "playproof/foreign.hpp"

extern "C" {
#include "cave.h"
}

namespace cave {

playproof::ForeignGame definition();

}  // namespace cave
