#pragma once

#include <csetjmp>

namespace playproof::detail {

/// Where `exit(0)` goes instead, while this thread is in a foreign game's step.
extern constinit thread_local std::jmp_buf* quit_target;

}  // namespace playproof::detail
