// Other programs and the network.
#pragma once

#include "program/guest/kernel.hpp"

namespace playproof::guest {

Answer answer_guarded_call(const SystemCall& call);

/// The function that a stand-in hides; null if `caller` has no such library.
void* hidden_function(const char* name, const void* caller);

}  // namespace playproof::guest
