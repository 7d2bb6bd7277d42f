#include "game.hpp"

#include "playproof/adapter.hpp"

namespace starter {

pp::Game game() {
  return pp::make_game<Definition>();
}

}  // namespace starter
