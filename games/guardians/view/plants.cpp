#include "view/plants.hpp"

namespace guardians {
namespace {

/// A flat pad of needles: a wash, and dark strokes fanning through it.
void draw_needles(DrawList& list, const Pass& pass, Vec2 at, double width, int seed) {
  const Color wash = mix(mix(pass.moss, pass.zenith, 0.5), ink, 0.45);
  const auto point = [&](double x, double y) { return at + Vec2{x, y} * width; };
  list.fill(rounded({point(-0.55, 0.03), point(-0.33, -0.13), point(-0.05, -0.24),
                     point(0.3, -0.15), point(0.56, 0.02), point(0.1, 0.06)}),
            faded(wash, 0.9));
  constexpr int needles = 11;
  for (int i = 0; i < needles; ++i) {
    const double across = (i + 0.5) / needles * 2 - 1;
    const double rise = (0.2 + 0.12 * scatter(seed, i)) * (1 - 0.65 * across * across);
    const std::array needle{point(0.36 * across - 0.025, 0.05), point(0.36 * across + 0.025, 0.05),
                            point(0.64 * across, -rise)};
    list.fill_polygon(needle, mix(wash, ink, 0.65));
  }
}

}  // namespace

void draw_pine(DrawList& list, const Pass& pass, Vec2 root, double height, int seed) {
  const double lean = (scatter(seed, 1) < 0.5 ? -1 : 1) * (0.15 + 0.25 * scatter(seed, 2)) * height;
  const Vec2 knee = root + Vec2{-0.6 * lean, -0.55 * height};
  const Vec2 crown = root + Vec2{lean, -height};
  const Color bark = mix(ink, timber, 0.3);
  brush_stroke(list, root + Vec2{0, 0.15}, knee, crown, 0.15 * height, bark);
  for (int bough = 0; bough < 3; ++bough) {
    const double along = 0.42 + 0.17 * bough;
    const Vec2 fork = lerp(lerp(root, knee, along), lerp(knee, crown, along), along);
    const double side = (bough % 2 == 0 ? lean : -lean) > 0 ? 1 : -1;
    const Vec2 tip = fork + Vec2{side * (0.3 + 0.14 * scatter(seed, bough, 3)), -0.03} * height;
    brush_stroke(list, fork, lerp(fork, tip, 0.5) + Vec2{0, 0.08 * height}, tip, 0.05 * height,
                 bark);
    draw_needles(list, pass, tip, (0.52 - 0.05 * bough) * height, seed + bough);
  }
  draw_needles(list, pass, crown, 0.55 * height, seed);
}

void draw_grass(DrawList& list, const Pass& pass, Vec2 root, int seed, double seconds) {
  const double sway = 0.04 * pp::sin(1.7 * seconds + root.x);
  Vec2 tip;
  for (int blade = 0; blade < 4; ++blade) {
    const double spread = (blade - 1.5) * 0.11 + sway;
    tip = root + Vec2{spread, -0.16 - 0.2 * scatter(seed, blade)};
    const Vec2 base = root + Vec2{0.25 * spread, 0.03};
    list.fill_polygon(std::array{base - Vec2{0.03, 0}, base + Vec2{0.03, 0}, tip},
                      mix(pass.moss, ink, 0.6));
  }
  if (scatter(seed, 9) < 0.4) {
    list.fill_circle(tip, 0.055, pass.blossom);
  }
}

void draw_vine(DrawList& list, const Pass& pass, Vec2 root, int seed, double seconds) {
  const double drop = 0.5 + 0.9 * scatter(seed, 1);
  const Vec2 tip = root + Vec2{0.08 * pp::sin(1.1 * seconds + root.x), drop};
  const Color green = mix(pass.moss, ink, 0.55);
  brush_stroke(list, root, root + Vec2{0.05, drop / 2}, tip, 0.05, green);
  for (int leaf = 1; leaf < drop * 6; ++leaf) {
    const Vec2 at = lerp(root, tip, leaf / (drop * 6));
    const double side = leaf % 2 == 0 ? 0.17 : -0.14;
    list.fill_polygon(std::array{at, at + Vec2{0.7 * side, -0.01}, at + Vec2{side, 0.14},
                                 at + Vec2{0.2 * side, 0.1}},
                      scatter(seed, leaf, 2) < 0.2 ? faded(pass.blossom, 0.85) : green);
  }
}

}  // namespace guardians
