#pragma once

namespace playproof {

/// Bounds this process and all that it starts, and has the kernel refuse them whatever could change
/// a file or reach another process or machine. The guest answers such calls itself; this holds for
/// a process that has no guest. Gives 0 or an `errno`.
int confine_this_process();

}  // namespace playproof
