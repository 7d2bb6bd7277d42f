#include "core/library.hpp"

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {

const GameEntry& Library::entry(std::string_view name) const {
  std::vector<std::string> names;
  for (const GameEntry& candidate : games_) {
    if (same_name(candidate.game.name, name)) {
      return candidate;
    }
    names.push_back(candidate.game.name);
  }
  throw BadInput(unknown_name("game", name, names));
}

}  // namespace playproof
