#pragma once

#include <memory>
#include <optional>

#include "playproof/game.hpp"
#include "playproof/view.hpp"

namespace playproof::web {

/// How a player has come to the page.
struct Visit {
  View view;
  std::uint32_t seed = 0;
  std::vector<Tune> tunes;
};

/// The game in the player's hands.
class Played {
 public:
  Played() = default;
  Played(const Played&) = delete;
  Played& operator=(const Played&) = delete;
  virtual ~Played() = default;

  virtual Instance& game() = 0;
  virtual View view() = 0;
  virtual void send(const Event& event) = 0;
  /// Gives the signature and the words of what the game has done wrong, on a line each. It can be
  /// played on.
  virtual std::string advance(double seconds) = 0;
};

/// Each throws BadInput. The first keeps a tape and checks the rules; a small page has the second.
std::unique_ptr<Played> recorded_play(const Visit& visit);
std::unique_ptr<Played> bare_play(const Visit& visit);

/// Throws BadInput before the first `hand_to_player`.
Played& played();
void hand_to_player(std::unique_ptr<Played> play);

}  // namespace playproof::web
