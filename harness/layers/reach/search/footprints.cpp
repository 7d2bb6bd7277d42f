#include "layers/reach/search/footprints.hpp"

#include "playproof/search_likeness.hpp"

namespace playproof::reach {

void Footprints::add(int actor, Vec2 at) {
  constexpr std::size_t most_prints = 8000;
  if (!std::isfinite(at.x + at.y)) {
    return;
  }
  add_if_new({actor, at});
  if (prints_.size() > most_prints) {
    spacing_ *= 2;
    taken_ = {};
    for (const Print& print : std::exchange(prints_, {})) {
      add_if_new(print);
    }
  }
}

void Footprints::add_if_new(const Print& print) {
  Likeness square(0);
  square.exact(print.actor);
  square.near(print.at, spacing_);
  if (taken_.insert(square.cell()).second) {
    prints_.push_back(print);
  }
}

}  // namespace playproof::reach
