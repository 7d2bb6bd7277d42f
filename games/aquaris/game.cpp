#include "game.hpp"

#include "playproof/adapter.hpp"

namespace aquaris {

pp::Game game() {
  return pp::make_game<Aquaris>();
}

}  // namespace aquaris
