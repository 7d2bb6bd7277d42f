#pragma once

#include <string_view>

#include "playproof/detail/program_view.hpp"

#include "program/protocol.hpp"

namespace playproof {

/// Reads what the guest has written for a shot. Throws MachineTrouble if it is cut short.
ProgramFrame frame_in(std::string_view file, const protocol::Reply& shot);

}  // namespace playproof
