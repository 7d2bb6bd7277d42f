#include "platform/workers/throw_site.hpp"

#include <array>
#include <exception>

#include <execinfo.h>

#include "playproof/detail/game_memory.hpp"

#include "platform/workers/stack.hpp"

namespace playproof {
namespace {

/// Those of `note_throw` and the stand-in.
constexpr int own_frames = 2;

thread_local std::array<void*, 32> thrown_from;
thread_local int thrown_depth = 0;

}  // namespace

void note_throw() {
  if (!std::current_exception()) {
    const detail::RunningScope outside(detail::Running::harness);
    thrown_depth = backtrace(thrown_from.data(), thrown_from.size());
  }
}

std::vector<std::uintptr_t> last_throw() {
  std::vector<std::uintptr_t> addresses;
  for (int i = own_frames; i < thrown_depth; ++i) {
    addresses.push_back(reinterpret_cast<std::uintptr_t>(thrown_from[i]));
  }
  return addresses;
}

std::string thrower_of(std::span<const std::uintptr_t> addresses) {
  const std::string names = culprits(symbolised_calls(addresses));
  return names.empty() ? "" : "/" + names;
}

}  // namespace playproof
