#pragma once

#include <span>
#include <string>

#include "host/worker.hpp"

namespace playproof {

/// Pieces a worker's end together from its last messages and its status from waitpid.
Death death_from(std::span<const std::string> messages, int wait_status, bool hung);

}  // namespace playproof
