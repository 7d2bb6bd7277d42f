#include "playproof/detail/game_memory.hpp"

#include "foreign/boundary/boundary.hpp"

namespace playproof {
namespace {

std::byte first_data{1};
std::byte first_zeroed;
thread_local std::byte first_thread_data{1};
thread_local std::byte first_thread_zeroed;

/// A constructor with a priority runs before all that have none, wherever the linker puts them.
[[gnu::constructor(101)]] void construct_early_games() {
  detail::running = detail::Running::game_with_own_heap;
}

[[gnu::constructor]] void construct_harness() {
  detail::running = detail::Running::harness;
}

}  // namespace

Boundary start_of_harness() {
  return {&first_data, &first_zeroed, &first_thread_data, &first_thread_zeroed,
          reinterpret_cast<std::uintptr_t>(&start_of_harness)};
}

}  // namespace playproof
