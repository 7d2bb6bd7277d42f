#include "../tuned.hpp"

namespace walled_crates {

playproof::Game game() {
  return playproof::always_tuned(crates::game(), "walled_crates", {"wall_height", "9"});
}

}  // namespace walled_crates
