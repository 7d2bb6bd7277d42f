#include "game.hpp"

#include "playproof/adapter.hpp"

namespace bonemaze {

pp::Game game() {
  return pp::make_game<Bonemaze>();
}

}  // namespace bonemaze
