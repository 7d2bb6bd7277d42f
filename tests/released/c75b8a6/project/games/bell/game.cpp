#include "game.hpp"

namespace bell {

pp::Game game() {
  return pp::make_game<Bell>();
}

}  // namespace bell
