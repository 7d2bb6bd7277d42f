#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

// Where an exception came from, which tells two with the same text apart.
namespace playproof {

/// A runner calls this from its stand-in for `__cxa_throw`.
void note_throw();

/// The return addresses at this thread's latest throw outside a handler; none if nothing noted it.
std::vector<std::uintptr_t> last_throw();

/// Such as "/fatal/shoot", to end a signature; empty if no function of a game is among them.
std::string thrower_of(std::span<const std::uintptr_t> addresses);

}  // namespace playproof
