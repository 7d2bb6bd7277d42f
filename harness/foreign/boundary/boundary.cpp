#include "foreign/boundary/boundary.hpp"

#include "playproof/detail/game_memory.hpp"

namespace playproof {
namespace {

std::byte last_data{1};
std::byte last_zeroed;
thread_local std::byte last_thread_data{1};
thread_local std::byte last_thread_zeroed;

/// Constructors of globals run in the order of linking too.
[[gnu::constructor]] void construct_late_games() {
  detail::running = detail::Running::game_with_own_heap;
}

}  // namespace

Boundary end_of_harness() {
  return {&last_data, &last_zeroed, &last_thread_data, &last_thread_zeroed,
          reinterpret_cast<std::uintptr_t>(&end_of_harness)};
}

}  // namespace playproof
