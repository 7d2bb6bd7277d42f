#pragma once

#include <sys/types.h>

namespace playproof {

/// Holds this process and a program's to one processor. They only ever take turns, and waking an
/// idle processor for each turn costs more than most ticks do. Call it before each turn: now and
/// then it lets go, so that the kernel can spread the workers out.
void share_processor_with(pid_t process);
void stop_sharing_processor();

}  // namespace playproof
