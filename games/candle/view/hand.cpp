#include "view/hand.hpp"

#include "view/palette.hpp"

namespace candle {
namespace {

// In shares of the window's short side.
constexpr double hand_height = 0.32;
constexpr double resting_gap = 0.45;
constexpr double shielding_gap = 0.09;
constexpr double rim_width = 0.004;

// The hand is drawn 1 high about the hollow of its palm, with +x away from the flame.

/// Up from the wrist, round the thumb, and along the forefinger to its tip.
pp::Path flame_side() {
  pp::Path path;
  path.move_to({0.1, 0.5}).cubic_to({0.08, 0.42}, {-0.02, 0.39}, {-0.07, 0.31});
  path.cubic_to({-0.1, 0.26}, {-0.12, 0.22}, {-0.165, 0.165});
  path.cubic_to({-0.2, 0.11}, {-0.14, 0.07}, {-0.09, 0.11});
  path.cubic_to({-0.05, 0.14}, {-0.02, 0.2}, {0.015, 0.17});
  path.cubic_to({0.06, 0.1}, {0.05, -0.03}, {0.015, -0.12});
  path.cubic_to({-0.01, -0.19}, {-0.06, -0.25}, {-0.125, -0.305});
  return path.cubic_to({-0.175, -0.35}, {-0.13, -0.41}, {-0.07, -0.375});
}

pp::Path silhouette() {
  pp::Path path = flame_side();
  path.line_to({-0.1, -0.41}).cubic_to({-0.14, -0.47}, {-0.08, -0.52}, {-0.02, -0.475});
  path.line_to({0.015, -0.445}).cubic_to({0.02, -0.49}, {0.07, -0.49}, {0.11, -0.45});
  path.quad_to({0.16, -0.4}, {0.19, -0.335}).cubic_to({0.21, -0.37}, {0.255, -0.35}, {0.28, -0.3});
  path.cubic_to({0.34, -0.19}, {0.385, -0.06}, {0.39, 0.08});
  return path.cubic_to({0.395, 0.24}, {0.35, 0.36}, {0.38, 0.5}).close();
}

pp::Path finger_gaps() {
  pp::Path path;
  path.move_to({-0.07, -0.375}).quad_to({0.1, -0.24}, {0.135, -0.04});
  path.move_to({0.015, -0.445}).quad_to({0.18, -0.28}, {0.22, -0.05});
  return path.move_to({0.19, -0.335}).quad_to({0.28, -0.18}, {0.3, -0.02});
}

/// The wrist is lost in the dark, so that no arm need be drawn.
pp::Paint fading_at_wrist(pp::Color color) {
  return pp::Paint::linear({0, 0.36}, {0, 0.5}, {{0, color}, {1, faded(color, 0)}});
}

}  // namespace

void draw_hand(pp::DrawList& list, const Moment& moment) {
  const double shield = moment.state.shield;
  if (shield <= 0) {
    return;
  }
  const auto item = list.label("hand");
  const double side = sign_of(moment.hand_side);
  const double gap = pp::lerp(resting_gap, shielding_gap, shield);
  list.translate(moment.wick + Vec2{side * gap, -0.06} * moment.short_side);
  list.scale(side * hand_height * moment.short_side, hand_height * moment.short_side);
  list.fade(shield);
  const double light = std::min(1.0, moment.light);
  const pp::Color skin = shaded(moment.tuning.hand, 0.3 + 0.7 * light);
  list.fill(silhouette(), fading_at_wrist(skin));
  const pp::Stroke line{.width = rim_width / hand_height, .cap = pp::Cap::round};
  list.stroke(finger_gaps(), shaded(skin, 0.35), line);
  list.stroke(flame_side(), fading_at_wrist(faded(moment.tuning.hand_rim, 0.6 * moment.light)),
              line);
}

}  // namespace candle
