#pragma once

#include <span>
#include <string>
#include <vector>

#include <sys/types.h>

#include "platform/workers/stack.hpp"
#include "program/protocol.hpp"

namespace playproof {

/// Names the calls of a process that still lives. Given several samples, it takes what they share.
NamedStack stack_of(pid_t process, std::span<const std::vector<Call>> samples);

}  // namespace playproof
