#include "view/wiring.hpp"

#include <bit>

namespace guardians {
namespace {

constexpr std::array gate_colors{rgb(0xE8503C), rgb(0x3D8BF0), rgb(0x38B86A),
                                 rgb(0xC765E0), rgb(0xF58A2E), rgb(0x26C2CE)};
constexpr double lantern_pitch = 0.42;
/// More wires than this from or to one letter would hide the night.
constexpr std::size_t most_wired_pieces = 6;

struct Wire {
  Vec2 from;
  Vec2 to;
  Color color;
  bool live = false;

  /// It arches, to keep clear of the floor.
  Vec2 at(double share) const {
    const double arch = std::min(1.8, 0.3 + 0.13 * std::abs(to.x - from.x));
    return lerp(from, to, share) - Vec2{0, 4 * arch * share * (1 - share)};
  }
};

/// The box of each group of a thing's tiles that touch: one letter may stand in several places.
std::vector<Rect> pieces_of(const Thing& thing) {
  std::vector<Rect> pieces;
  for (const Tile tile : thing.tiles) {
    const Rect square{1.0 * tile.x, 1.0 * tile.y, 1, 1};
    const auto joined = std::ranges::find_if(
        pieces, [&](Rect piece) { return !overlap(piece.grown(0.5), square).empty(); });
    if (joined == pieces.end() && pieces.size() < most_wired_pieces) {
      pieces.push_back(square);
    } else if (joined != pieces.end()) {
      *joined = Rect::between({std::min(joined->x, square.x), joined->y},
                              {std::max(joined->right(), square.right()), square.bottom()});
    }
  }
  return pieces;
}

/// Where a wire leaves a piece of a thing.
Vec2 terminal_of(Kind kind, Rect piece) {
  const double up = kind == Kind::plate ? -0.3 : 0.2;
  return piece.centre() - Vec2{0, kind == Kind::bell || kind == Kind::scale ? 0.75 : up};
}

void draw_thread(DrawList& list, const Sight& sight, const Wire& wire) {
  const int pieces = 2 + static_cast<int>(distance(wire.from, wire.to) / 0.36);
  Path thread;
  for (int i = 0; i < pieces; ++i) {
    const Vec2 start = wire.at(1.0 * i / pieces);
    if (sight.shows(start, 0.6)) {
      thread.move_to(start).line_to(wire.at((i + (wire.live ? 1.02 : 0.58)) / pieces));
    }
  }
  list.stroke(thread, faded(wire.live ? hanji : ink, 0.6), {.width = wire.live ? 0.16 : 0.145});
  list.stroke(thread, wire.color, {.width = 0.075});
  for (int spark = 0; wire.live && spark < pieces; spark += 6) {
    list.fill_circle(wire.at(cycle((spark + 9 * sight.seconds) / pieces)), 0.07, rgb(0xFFFBE8));
  }
}

void draw_lantern(DrawList& list, const Wire& wire) {
  if (wire.live) {
    draw_glow(list, wire.to, 0.6, mix(wire.color, hanji, 0.5));
  }
  list.fill_rect(Rect::around(wire.to, {0.16, 0.44}), ink);
  list.fill_circle(wire.to, 0.19, ink);
  list.fill_circle(wire.to, 0.155, wire.color);
  list.fill_circle(wire.to, 0.105, wire.live ? rgb(0xFFFBE8) : mix(wire.color, ink, 0.75));
}

/// One lantern for each need, in a row along `way`.
void draw_needs(DrawList& list, const Sight& sight, ThingSet needed, Vec2 centre, Vec2 way,
                Color color) {
  std::vector<Wire> lanterns;
  double place = -0.5 * (std::popcount(needed) - 1);
  for (ThingSet rest = needed; rest != 0; rest &= rest - 1) {
    const int index = std::countr_zero(rest);
    const Thing& source = sight.stage.things[index];
    Wire wire{
        .to = centre + way * (lantern_pitch * place++), .color = color, .live = sight.is_on(index)};
    lanterns.push_back(wire);
    for (const Rect piece : pieces_of(source)) {
      const auto item = list.label(wire.live ? "wire.live" : "wire", {.may_hide = true});
      wire.from = terminal_of(source.kind, piece);
      draw_thread(list, sight, wire);
    }
  }
  const auto item = list.label("lanterns", {.may_hide = true});
  for (const Wire& wire : lanterns) {
    draw_lantern(list, wire);
  }
}

}  // namespace

Color gate_color(const Stage& stage, std::size_t gate) {
  const int earlier = std::popcount(stage.all(Kind::gate) & (thing_bit(gate) - 1));
  return gate_colors[earlier % gate_colors.size()];
}

Color wire_color_from(const Stage& stage, std::size_t source) {
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    if ((stage.things[i].needed & thing_bit(source)) != 0) {
      return gate_color(stage, i);
    }
  }
  return gold;
}

void draw_wiring(DrawList& list, const Sight& sight) {
  const Stage& stage = sight.stage;
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    if (stage.things[i].kind != Kind::gate) {
      continue;
    }
    for (const Rect piece : pieces_of(stage.things[i])) {
      draw_needs(list, sight, stage.things[i].needed, piece.centre(),
                 piece.width > piece.height ? Vec2{1, 0} : Vec2{0, 1}, gate_color(stage, i));
    }
  }
  draw_needs(list, sight, stage.exit_needed, foot_of(stage.exit) - Vec2{0, 1.6}, {1, 0}, gold);
}

}  // namespace guardians
