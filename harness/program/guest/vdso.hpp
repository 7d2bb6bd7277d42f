#pragma once

#include <cstdint>

namespace playproof::guest {

/// Leads the functions that the kernel lends to a process, from this address on, to the guest. libc
/// reads the clock through them for itself, as for the names of temporary files.
void take_over_vdso(std::uintptr_t base);

}  // namespace playproof::guest
