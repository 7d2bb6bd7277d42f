#pragma once

#include <vector>

#include "playproof/vec2.hpp"

#include "explore/corpus/hash_map.hpp"

namespace playproof::reach {

/// Where each actor has been, on a grid that coarsens to keep the number of prints small.
class Footprints {
 public:
  struct Print {
    int actor = 0;
    Vec2 at;
  };

  void add(int actor, Vec2 at);
  const std::vector<Print>& all() const { return prints_; }
  double spacing() const { return spacing_; }

 private:
  void add_if_new(const Print& print);

  double spacing_ = 1.0 / 64;
  HashSet taken_;
  std::vector<Print> prints_;
};

}  // namespace playproof::reach
