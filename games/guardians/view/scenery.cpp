#include "view/scenery.hpp"

namespace guardians {
namespace {

constexpr double scenery_parallax = 0.45;
/// From one piece to the next, in pieces' heights.
constexpr double plot_width = 0.62;

/// Each is about 1 high, with its foot at the origin.
struct Piece {
  DrawList& list;
  const Pass& pass;
  Color tone;
  int seed;
  double seconds;

  double luck(int which) const { return scatter(seed, which, 77); }
};

/// A bare trunk with boughs, which leans by `lean`. Gives the ends of the boughs.
std::array<Vec2, 6> draw_trunk(const Piece& piece, double lean) {
  const Vec2 knee{-0.25 * lean + 0.1 * (piece.luck(1) - 0.5), -0.5};
  const Vec2 crown{lean, -1};
  brush_stroke(piece.list, {0, 0.15}, knee, crown, 0.11, piece.tone);
  std::array<Vec2, 6> tips{crown};
  for (int bough = 1; bough < 6; ++bough) {
    const double along = 0.35 + 0.1 * bough;
    const Vec2 fork = lerp(lerp(Vec2{0, 0.15}, knee, along), lerp(knee, crown, along), along);
    const double side = (bough % 2 == 0 ? 1 : -1) * (0.36 - 0.04 * bough) + 0.6 * lean;
    tips[bough] = fork + Vec2{side, -0.04 - 0.14 * piece.luck(bough + 1)};
    brush_stroke(piece.list, fork, lerp(fork, tips[bough], 0.5) + Vec2{0, 0.06}, tips[bough], 0.035,
                 piece.tone);
  }
  return tips;
}

/// The grinning post that guards a village.
void draw_totem(const Piece& piece) {
  DrawList& list = piece.list;
  list.rotate(0.2 * (piece.luck(2) - 0.5));
  list.fill(angular({{-0.06, 0.15},
                     {-0.05, -0.42},
                     {-0.075, -0.62},
                     {-0.05, -0.68},
                     {-0.045, -0.8},
                     {0.05, -0.8},
                     {0.05, -0.68},
                     {0.08, -0.6},
                     {0.05, -0.42},
                     {0.06, 0.15}}),
            piece.tone);
  brush_stroke(list, {-0.15, -0.68}, {0, -0.7}, {0.17, -0.68}, 0.04, piece.tone);
  const Color pale = faded(piece.pass.mist, 0.9);
  for (const double x : {-0.032, 0.032}) {
    list.stroke_circle({x, -0.61}, 0.018, pale, 0.008);
  }
  brush_stroke(list, {-0.05, -0.53}, {0, -0.47}, {0.055, -0.53}, 0.025, pale);
}

void draw_pine_wood(const Piece& piece) {
  if (piece.seed % 3 == 0) {
    draw_totem(piece);
    return;
  }
  for (const Vec2 tip : draw_trunk(piece, 0.3 * (piece.luck(0) - 0.5))) {
    for (const double y : {0.0, -0.04}) {
      brush_stroke(piece.list, tip + Vec2{-0.17 - y, y}, tip + Vec2{0, y - 0.05},
                   tip + Vec2{0.2 + y, y}, 0.075, piece.tone);
    }
  }
}

void draw_roof(const Piece& piece, double y, double half, double height) {
  piece.list.fill(Path()
                      .move_to({-half, y - 0.4 * height})
                      .quad_to({-0.6 * half, y - 0.2 * height}, {-0.45 * half, y - height})
                      .line_to({0.45 * half, y - height})
                      .quad_to({0.6 * half, y - 0.2 * height}, {half, y - 0.4 * height})
                      .quad_to({0, y + 0.5 * height}, {-half, y - 0.4 * height}),
                  piece.tone);
}

void draw_pagoda_or_cairn(const Piece& piece) {
  const bool is_pagoda = piece.seed % 2 == 0;
  for (int storey = 0; storey < 6; ++storey) {
    const double y = (is_pagoda ? -0.15 : -0.085) * storey;
    const double half = 0.21 - 0.027 * storey;
    if (is_pagoda) {
      piece.list.fill_rect({-0.45 * half, y - 0.15, 0.9 * half, 0.3}, piece.tone);
      draw_roof(piece, y - 0.1, half, 0.06);
    } else {
      piece.list.fill(Path().ellipse({0.05 * (piece.luck(storey) - 0.5), y}, {0.85 * half, 0.052}),
                      piece.tone);
    }
  }
  brush_stroke(piece.list, {0, 0}, {0, -0.5}, {0, is_pagoda ? -1.15 : -0.4}, 0.05, piece.tone);
}

void draw_maple_or_temple(const Piece& piece) {
  DrawList& list = piece.list;
  if (piece.seed % 4 == 0) {
    list.fill_rect({-0.26, -0.3, 0.52, 0.45}, piece.tone);
    draw_roof(piece, -0.3, 0.46, 0.2);
    list.fill_rect({-0.05, -0.22, 0.1, 0.14},
                   rgb(0xD9803A, 0.45 + 0.1 * pp::sin(5 * piece.seconds)));
    return;
  }
  const Color leaves = mix(piece.tone, piece.pass.blossom, 0.3);
  int blot = 0;
  for (const Vec2 tip : draw_trunk(piece, 0.2 * (piece.luck(0) - 0.5))) {
    for (int each = 0; each < 4; ++each, ++blot) {
      const Vec2 at =
          tip + Vec2{0.24 * (piece.luck(20 + blot) - 0.5), 0.16 * (piece.luck(50 + blot) - 0.6)};
      list.fill(Path().ellipse(at, {0.07, 0.035}, 2 * piece.luck(blot) - 1), faded(leaves, 0.75));
    }
  }
}

void draw_windswept(const Piece& piece) {
  const double gust = 0.04 * pp::sin(1.6 * piece.seconds + piece.seed);
  for (int reed = 0; reed < 9; ++reed) {
    const Vec2 root{0.07 * (reed - 4), 0.1};
    const double height = 0.3 + 0.22 * piece.luck(10 + reed);
    brush_stroke(piece.list, root, root - Vec2{0, height}, root + Vec2{0.2 + gust, -height}, 0.018,
                 piece.tone);
  }
  if (piece.seed % 2 != 0) {
    return;
  }
  // Strips of cloth, tied to a dead tree by those who came before.
  int strip = 0;
  for (const Vec2 tip : draw_trunk(piece, 0.42 + gust)) {
    const double wave = 0.05 * pp::sin(4 * piece.seconds + ++strip);
    brush_stroke(piece.list, tip, tip + Vec2{0.12, wave}, tip + Vec2{0.26, 0.04 - wave}, 0.03,
                 mix(piece.tone, strip % 2 == 0 ? hanji : cinnabar, 0.4));
  }
}

void draw_rampart(const Piece& piece) {
  DrawList& list = piece.list;
  const Color snow = faded(piece.pass.moss, 0.5);
  list.fill_rect({-0.45, -0.27, 0.9, 0.45}, piece.tone);
  for (int merlon = -3; merlon <= 3; ++merlon) {
    if (piece.luck(merlon + 5) > 0.2) {
      list.fill_rect({0.12 * merlon - 0.045, -0.33, 0.09, 0.07}, piece.tone);
      brush_stroke(list, {0.12 * merlon - 0.045, -0.33}, {0.12 * merlon, -0.34},
                   {0.12 * merlon + 0.06, -0.33}, 0.018, snow);
    }
  }
  if (piece.seed % 3 == 0) {
    list.fill_rect({-0.16, -0.66, 0.32, 0.4}, piece.tone);
    draw_roof(piece, -0.45, 0.36, 0.1);
    draw_roof(piece, -0.66, 0.3, 0.13);
    brush_stroke(list, {-0.15, -0.79}, {0, -0.8}, {0.17, -0.79}, 0.025, snow);
  }
}

/// They open for a few seconds, and shut.
void draw_watching_eyes(const Piece& piece) {
  const double turn = cycle(piece.seconds / 11 + piece.luck(90));
  const double open = pp::smoothstep(pp::clamp01(8 * std::min(turn, 0.4 - turn)));
  const Vec2 at{0.3, -0.12 - 0.3 * piece.luck(91)};
  if (open > 0 && piece.luck(92) < 0.55) {
    draw_glow(piece.list, at, 0.16, faded(ink, 0.8 * open));
    for (const double side : {-1, 1}) {
      piece.list.fill(
          Path().ellipse(at + Vec2{0.028 * side, 0}, {0.016, 0.007 * open}, -0.35 * side),
          rgb(0xE8593C, 0.9));
    }
  }
}

}  // namespace

void draw_scenery(DrawList& list, const Pass& pass, const Outlook& outlook, double unit) {
  constexpr std::array painters{draw_pine_wood, draw_pagoda_or_cairn, draw_maple_or_temple,
                                draw_windswept, draw_rampart};
  const auto item = list.label("scenery", {.may_hide = true});
  const double height = 0.4 * unit;
  const double pitch = plot_width * height;
  const double shift = scenery_parallax * outlook.scrolled + 40 * pitch * (outlook.place + 1);
  const int first = static_cast<int>(shift / pitch) - 1;
  const Color tone = mix(pass.mountain, pass.mist, 0.06);
  for (int plot = first; (plot - 1) * pitch < shift + list.view().window.width; ++plot) {
    const Piece piece{list, pass, tone, plot, outlook.seconds};
    const auto placed = list.save();
    list.translate({(plot + 0.3 * piece.luck(80)) * pitch - shift, outlook.horizon});
    list.scale(height * (0.75 + 0.45 * piece.luck(81)));
    painters[static_cast<std::size_t>(pass.scenery)](piece);
    draw_watching_eyes(piece);
  }
}

}  // namespace guardians
