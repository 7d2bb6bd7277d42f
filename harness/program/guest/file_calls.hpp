// The system calls that name a file, answered from the overlay.
#pragma once

#include "program/guest/kernel.hpp"

namespace playproof::guest {

/// Opening, asking and listing.
Answer answer_file_call(const SystemCall& call);
/// Making, removing and renaming.
Answer answer_file_change(const SystemCall& call);

}  // namespace playproof::guest
