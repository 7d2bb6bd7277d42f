#include "game.hpp"

#include "playproof/adapter.hpp"

namespace candle {

pp::Game game() {
  return pp::make_game<Candle>();
}

}  // namespace candle
