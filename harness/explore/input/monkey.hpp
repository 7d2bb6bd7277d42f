#pragma once

#include <vector>

#include "playproof/rng.hpp"

#include "core/session.hpp"

namespace playproof {

enum class Style : std::uint8_t {
  /// Presses and releases keys every few ticks.
  masher,
  /// Holds a few keys for a long time.
  holder,
  /// Holds one key and taps the others, as in running and jumping.
  runner,
  idler,
  /// Many fingers, anywhere, also outside the window.
  pointer_storm,
  /// Takes hold of something and moves it.
  dragger,
  resizer,
  stick_waggler,
};

/// The player of one episode. It keeps mostly to one style and to some of the game's keys:
/// with every key in use, those that undo progress, such as a restart, would end each long run.
class Monkey {
 public:
  Monkey(const Game& game, Rng& rng) : Monkey(game, game.controls.keys, rng) {}
  /// It keeps to some of these keys.
  Monkey(const Game& game, const std::vector<Key>& keys, Rng& rng);

  /// Adds the next things to do to `events`, and returns how many ticks to wait after them.
  int act(const Session& session, std::vector<Event>& events);

 private:
  int mash(const Input& input, std::vector<Event>& events);
  int hold(const Input& input, std::vector<Event>& events);
  int run(const Input& input, std::vector<Event>& events);
  int idle(const Input& input, std::vector<Event>& events);
  int storm(const Session& session, std::vector<Event>& events);
  int drag(const Session& session, std::vector<Event>& events);
  int resize(std::vector<Event>& events);
  int waggle(std::vector<Event>& events);

  Style any_style();
  Vec2 any_place(const Session& session);
  int ticks(int low, int high);

  const Game* game_;
  Rng* rng_;
  std::vector<Key> keys_;
  Style style_ = Style::idler;
  Keys kept_down_;
  Vec2 drag_goal_;
  int drag_moves_left_ = 0;
};

}  // namespace playproof
