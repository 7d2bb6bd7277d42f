// Three Guardians as it would be with other figures in its tuning.hpp: RETUNED holds NAME=VALUE.
#include "playproof/game.hpp"

#include <cstdlib>

#include "../../foreign/tuned.hpp"

namespace guardians {
playproof::Game game();
}  // namespace guardians

namespace retuned {

playproof::Game game() {
  const char* given = std::getenv("RETUNED");
  const std::string change = given != nullptr ? given : "gravity=40";
  const std::size_t sign = change.find('=');
  return playproof::always_tuned(guardians::game(), "guardians",
                                 {change.substr(0, sign), change.substr(sign + 1)});
}

}  // namespace retuned
