#pragma once

#include <unordered_map>
#include <vector>

#include "playproof/rng.hpp"

#include "layers/reach/search/default_moves.hpp"

namespace playproof::reach {

/// Chooses a scout's next move. It learns, for each way that the flags stand, which keys and which
/// lengths lead somewhere new.
class Repertoire {
 public:
  struct Choice {
    Move move;
    int ticks = 1;
    std::uint64_t context = 0;
    std::size_t chord = 0;
    std::size_t length = 0;
  };

  /// `given` is the game's own hint, or empty.
  Repertoire(const Session& session, std::function<void(Moves&)> given, int shortest_ticks);

  Choice choose(std::uint64_t context, Keys held, Rng& rng);
  void reward(const Choice& choice, double gain);

 private:
  struct Tally {
    double gain = 0;
    double tries = 0;
  };
  struct Lore {
    std::vector<Tally> chords;
    std::vector<Tally> lengths;
  };

  static std::size_t draw(const std::vector<Tally>& tallies, Rng& rng);
  Lore& lore_for(std::uint64_t context);

  std::function<void(Moves&)> given_;
  DefaultMoves defaults_;
  bool has_more_than_keys_;
  std::vector<Keys> chords_;
  std::vector<int> lengths_;
  std::unordered_map<std::uint64_t, Lore> lore_;
  Moves offered_{0};
};

}  // namespace playproof::reach
