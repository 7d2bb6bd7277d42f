#pragma once

#include "platform/descriptor.hpp"

// A process that a game starts and leaves behind would hold playproof's stdout and stderr open, and
// keep whoever reads them waiting. Such processes are known by the worker's pipe, which they
// inherit. A process group would do it too, but would cut workers off from the terminal.
namespace playproof {

/// In a worker: lets the programs that it starts inherit the pipe, as its forks do.
void hand_down(const Descriptor& writer);

/// Once the worker has ended: kills every process that still holds the pipe's other end.
void kill_writers_to(const Descriptor& reader);

}  // namespace playproof
