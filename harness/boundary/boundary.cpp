#include "boundary/boundary.hpp"

#include "playproof/detail/game_memory.hpp"

namespace playproof {
namespace {

std::byte first_data{1};
std::byte first_zeroed;
thread_local std::byte first_thread_data{1};
thread_local std::byte first_thread_zeroed;

/// Constructors of globals run in that order too, so those from here to `main` are the games'.
[[gnu::constructor]] void construct_games() {
  detail::running = detail::Running::game_with_own_heap;
}

}  // namespace

Boundary boundary_of_games() {
  return {&first_data, &first_zeroed, &first_thread_data, &first_thread_zeroed};
}

}  // namespace playproof
