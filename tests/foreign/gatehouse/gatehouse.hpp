#pragma once

#include "playproof/foreign.hpp"

namespace gatehouse {

playproof::ForeignGame adapter();

}  // namespace gatehouse
