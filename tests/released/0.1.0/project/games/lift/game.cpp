#include "game.hpp"

namespace lift {

pp::Game game() {
  return pp::make_game<Lift>();
}

}  // namespace lift
