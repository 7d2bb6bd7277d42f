#include "gatehouse.hpp"

namespace replayed_gatehouse {

playproof::Game game() {
  playproof::ForeignGame adapter = gatehouse::adapter();
  adapter.name = "replayed_gatehouse";
  adapter.replay_only = true;
  return playproof::make_foreign_game(adapter);
}

}  // namespace replayed_gatehouse
