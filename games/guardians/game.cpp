#include "game.hpp"

#include "playproof/adapter.hpp"

namespace guardians {

pp::Game game() {
  return pp::make_game<Guardians>();
}

}  // namespace guardians
