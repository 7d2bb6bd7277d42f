#pragma once

#include <array>

#include "playproof/draw_list.hpp"

#include "core/declared_rules.hpp"
#include "core/session.hpp"

namespace playproof {

inline constexpr std::uint32_t ways_of_looking = usual_views.size() + 1;

/// The views in which exploration draws a game, by turns: the usual ones, and then the session's
/// own window with some effects shed.
inline View view_for_turn(std::uint32_t turn, const Session& session) {
  const std::uint32_t round = turn / ways_of_looking;
  const std::uint32_t place = turn % ways_of_looking;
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

}  // namespace playproof
