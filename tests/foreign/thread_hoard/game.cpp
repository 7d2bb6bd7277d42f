#include "../tuned.hpp"

namespace thread_hoard {

playproof::Game game() {
  return playproof::always_tuned(hoard::game(), "thread_hoard", {"uses_thread", "true"});
}

}  // namespace thread_hoard
