#include "layers/reach/referee.hpp"

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof::reach {

ActorSet::ActorSet(const BoundSearch& search, std::span<const std::string> names) {
  if (names.empty()) {
    return;
  }
  if (search.actors.empty()) {
    throw BadInput("this game has no actors to choose from");
  }
  std::uint64_t named = 0;
  for (const std::string& name : names) {
    const auto actor = std::ranges::find_if(
        search.actors, [&](const std::string& known) { return same_name(known, name); });
    if (actor == search.actors.end()) {
      throw BadInput(unknown_name("actor", name, search.actors));
    }
    named |= std::uint64_t{1} << ((actor - search.actors.begin()) % 64);
  }
  if (std::cmp_less(__builtin_popcountll(named), search.actors.size())) {
    bits_ = named;
  }
}

std::string ActorSet::names(const BoundSearch& search) const {
  std::vector<std::string> chosen;
  for (int actor = 0; std::cmp_less(actor, search.actors.size()); ++actor) {
    if (has(actor)) {
      chosen.push_back(search.actors[actor]);
    }
  }
  return join(chosen, " and ");
}

}  // namespace playproof::reach
