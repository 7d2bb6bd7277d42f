#pragma once

#include <array>

#include "playproof/draw_list.hpp"

#include "core/declared_rules.hpp"
#include "core/session.hpp"
#include "explore/input/lengths.hpp"

namespace playproof {

inline constexpr std::uint32_t drawing_turns = usual_views.size() + 1;

/// The views in which exploration draws a game, by turns: the usual ones, and then the session's
/// own window with some effects shed.
inline View view_for_turn(std::uint32_t turn, const Session& session) {
  const std::uint32_t round = turn / drawing_turns;
  const std::uint32_t place = turn % drawing_turns;
  if (place < usual_views.size()) {
    return usual_views[place];
  }
  return {.window = session.input().window(),
          .language = round % 2 == 0 ? Language::en : Language::ko,
          .effects_shed = static_cast<int>(round % 5)};
}

/// How many ticks a drawing is taken to be worth. It rests on the drawing alone, and not on the
/// clock, so that a budget goes equally far on every machine. A foreign game paints its textures
/// anew for each frame.
inline std::int64_t ticks_worth(const Drawing& drawing, const Game& game) {
  std::int64_t pixels = 0;
  for (std::size_t i = 0; game.opaque && i < drawing.operations.size(); ++i) {
    if (const auto* shape = std::get_if<Drawing::Shape>(&drawing.operations[i].what)) {
      pixels += std::int64_t{shape->paint.texture.width()} * shape->paint.texture.height();
    }
  }
  return 4 + std::ssize(drawing.operations) / 3 + (std::ssize(drawing.points) + pixels) / 64;
}

/// Says when an exploration draws the game: once early in each episode, soon after anything rare,
/// and otherwise whenever its share of the ticks allows.
class DrawSchedule {
 public:
  /// `ticks` is about how long the exploration will be.
  DrawSchedule(double share, std::int64_t ticks)
      : share_(share),
        most_debt_(std::min(greatest_debt, share * static_cast<double>(ticks) / 2)) {}

  bool draws() const { return share_ > 0; }
  /// Asks for a drawing in up to so many ticks, even if that runs into debt.
  void ask(int most_ticks, Rng& rng) {
    ticks_left_ = draws() ? any_length(rng, 1, std::max(1, most_ticks)) : 0;
  }
  /// Call it after each step.
  bool is_due() {
    credit_ += share_ / (1 - share_);
    return --ticks_left_ == 0 ? credit_ > -most_debt_ : ticks_left_ < 0 && credit_ > 0;
  }
  /// The number of the next drawing.
  std::uint32_t take_turn() { return turns_++; }
  void pay(std::int64_t ticks) {
    credit_ -= static_cast<double>(ticks);
    ticks_left_ = 0;
  }

 private:
  static constexpr double greatest_debt = 30'000;

  double share_;
  double most_debt_;
  /// The ticks that drawings may still cost.
  double credit_ = 0;
  int ticks_left_ = 0;
  std::uint32_t turns_ = 0;
};

}  // namespace playproof
