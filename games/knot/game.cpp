#include "game.hpp"

#include "playproof/adapter.hpp"

namespace knot {

pp::Game game() {
  return pp::make_game<Knot>();
}

}  // namespace knot
