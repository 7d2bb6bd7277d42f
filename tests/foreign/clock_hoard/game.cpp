#include "../tuned.hpp"

namespace clock_hoard {

playproof::Game game() {
  return playproof::always_tuned(hoard::game(), "clock_hoard", {"reads_clock", "true"});
}

}  // namespace clock_hoard
