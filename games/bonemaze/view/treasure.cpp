#include "view/treasure.hpp"

#include "sim/loot.hpp"
#include "sim/room.hpp"
#include "view/actors.hpp"
#include "view/dungeon.hpp"
#include "view/icons.hpp"
#include "view/lettering.hpp"

namespace bonemaze {
namespace {

constexpr Color pale_stone = rgb(0xB4AFBF);
constexpr Color water_color = rgb(0x5CF0A8);

Mesh stall_mesh() {
  Mesh stall;
  stall.box(at(0, 0.35, 0.55), {2.9, 0.7, 0.55}, timber_color)
      .box(at(0, 0.73, 0.55), {3.1, 0.08, 0.7}, shaded(timber_color, 1.35));
  for (int stripe = -3; stripe <= 3; ++stripe) {
    const Color cloth = stripe % 2 == 0 ? rgb(0x3C78E0) : rgb(0xF4F1E6);
    stall.box(at(0.45 * stripe, 1.95, -0.85).turned_x(0.5), {0.45, 0.05, 0.7}, cloth)
        .box(at(0.45 * stripe, 0.5, 0.9), {0.45, 0.4, 0.03}, cloth);
  }
  on_both_sides([&](double side) {
    stall.cylinder(at(1.4 * side, 0.95, -0.6), 0.06, 1.9, timber_color, 5)
        .box(at(1.1 * side, 0.3, -0.1).turned_y(0.3 * side), {0.55, 0.6, 0.55}, timber_color)
        .glowing(0.6)
        .sphere(at(1.15 * side, 0.92, 0.55), 0.15, side > 0 ? rgb(0xF0453A) : rgb(0x7DE3FF), 6)
        .cone(at(0.75 * side, 0.87, 0.6), 0.17, 0.2, gold_color, 6)
        .glowing(0);
  });
  return stall;
}

void draw_chest(pp::DrawList& list, const Transform& place, bool open) {
  static const Mesh box = Mesh()
                              .box(at(0, 0.25, 0), {1.05, 0.5, 0.7}, timber_color)
                              .box(at(0, 0.44, 0), {1.1, 0.1, 0.75}, gold_color)
                              .box(at(0, 0.48, 0), {0.92, 0.06, 0.58}, soot_color)
                              .box(at(0, 0.36, 0.38), {0.18, 0.24, 0.06}, gold_color);
  static const Mesh lid = [] {
    const Transform barrel = at(0, 0.08, 0.35).stretched({1, 0.6, 1}).turned_z(pp::pi / 2);
    return Mesh()
        .cylinder(barrel, 0.37, 1.05, timber_color)
        .cylinder(barrel.moved({0, 0.33, 0}), 0.39, 0.12, gold_color)
        .cylinder(barrel.moved({0, -0.33, 0}), 0.39, 0.12, gold_color);
  }();
  list.mesh(box, place, {.glow = 0.2});
  list.mesh(lid, place.moved({0, 0.5, -0.35}).turned_x(open ? -1.9 : 0), {.glow = 0.2});
}

void draw_fountain(pp::DrawList& list, const Transform& place, bool dry, double seconds) {
  static const Mesh basin = Mesh()
                                .taper(at(0, 0.2, 0), 0.5, 0.72, 0.4, pale_stone)
                                .cylinder(at(0, 0.41, 0), 0.58, 0.02, soot_color)
                                .cylinder(at(0, 0.65, 0), 0.11, 0.6, pale_stone, 6)
                                .taper(at(0, 1, 0), 0.12, 0.34, 0.16, pale_stone);
  static const Mesh water = Mesh()
                                .glowing(1)
                                .cylinder(at(0, 0.42, 0), 0.59, 0.03, water_color)
                                .cylinder(at(0, 1.08, 0), 0.27, 0.03, water_color);
  static const Mesh drop = Mesh().glowing(1).sphere({}, 0.06, rgb(0xC8FFE4), 4);
  list.mesh(basin, place);
  if (dry) {
    return;
  }
  list.mesh(water, place);
  for (int i = 0; i < 8; ++i) {
    const double t = std::fmod(seconds + i * 0.37, 1);
    list.mesh(drop, place.turned_y(pp::tau * i / 8).moved({0, 1.1 + 2 * t - 2.7 * t * t, 0.5 * t}));
  }
}

void draw_prize(pp::DrawList& list, const Prize& prize, double seconds) {
  static const Mesh pedestal = Mesh()
                                   .taper(at(0, 0.08, 0), 0.48, 0.42, 0.16, pale_stone, 6)
                                   .cylinder(at(0, 0.4, 0), 0.27, 0.5, pale_stone, 6)
                                   .taper(at(0, 0.72, 0), 0.3, 0.44, 0.16, pale_stone, 6)
                                   .cylinder(at(0, 0.81, 0), 0.33, 0.04, rgb(0x8C1C30), 6);
  const auto item = list.label(is_on_pedestal(prize) ? "pedestal" : spelling(prize.kind), may_hide);
  const Transform place = Transform::at(pp::above(prize.at));
  if (prize.kind == PrizeKind::chest) {
    draw_chest(list, place, prize.taken);
  } else if (prize.kind == PrizeKind::fountain) {
    draw_fountain(list, place, prize.taken, seconds);
  } else {
    list.mesh(pedestal, place);
  }
}

void draw_coins(pp::DrawList& list, const State& state) {
  static const Mesh coin =
      Mesh().glowing(0.6).cylinder(Transform().turned_x(pp::pi / 2), 0.17, 0.05, gold_color);
  const auto item = list.label("coins", may_hide);
  for (const Coin& each : state.coins) {
    const double hop = pp::sin(pp::pi * pp::progress(each.age, 0, coin_flight_ticks));
    list.mesh(coin, Transform::at(pp::above(each.at, 0.22 + 0.9 * hop))
                        .turned_y(4 * seconds_of(state) + each.at.x)
                        .turned_x(-0.4));
  }
}

void draw_price(pp::DrawList& list, const State& state, const Prize& prize) {
  const Color color = prize.price <= state.gold ? gold_color : rgb(0xFF7A6B);
  // On a tag that hangs from the ware, it is read whoever stands there.
  if (const std::optional<Vec2> seen = list.project(pp::above(prize.at, 1.55))) {
    const auto placed = list.save();
    list.translate(*seen);
    list.scale(interface_unit(list.view().window));
    list.fill_rect({-15, -29, 30, 17}, rgb(0x100D16), 5);
    list.text(std::to_string(prize.price), {0, -20}, lettering(small_letters, color));
  }
}

}  // namespace

void draw_stall(pp::DrawList& list, const State& state) {
  static const Mesh stall = stall_mesh();
  const auto item = list.label("stall", may_hide);
  list.mesh(stall, Transform::at(pp::above(stall_place)));
  const Vec2 place = stall_place + Vec2{0, -0.15};
  const Vec2 facing = Vec2{0, 1} + heading(place, state.hero.at, {}) * 0.6;
  draw_figure(list, "merchant", standing(list, merchant_role(), place, facing, seconds_of(state)));
}

void draw_treasure(pp::DrawList& list, const State& state) {
  for (const Prize& prize : state.prizes) {
    draw_prize(list, prize, seconds_of(state));
  }
  if (std::ranges::count(state.prizes, false, &Prize::taken) > 0) {
    const bool water = state.prizes[0].kind == PrizeKind::fountain;
    list.light({{0, 2.6, 0.6}, water ? water_color : rgb(0xFFD9A0), 0.7, 7});
  }
  draw_coins(list, state);
}

void draw_wares(pp::DrawList& list, const World& world, const State& state) {
  for (const Prize& prize : state.prizes) {
    if (!is_on_pedestal(prize) || prize.taken) {
      continue;
    }
    const auto item = list.label("ware", may_hide);
    if (prize.stood_ticks > 0) {
      const double share =
          prize.stood_ticks * tick_seconds / std::max(0.01, world.tuning.pedestal_seconds);
      const auto floor = list.on_floor();
      list.stroke(pp::Path().arc(prize.at, 0.75, -pp::pi / 2, pp::tau * share - pp::pi / 2),
                  gold_color, {.width = 0.14});
    }
    const double bob = 0.07 * pp::sin(2.5 * seconds_of(state) + prize.at.x);
    const auto card = list.facing_camera(pp::above(prize.at, 1.55 + bob));
    const bool potion = prize.kind == PrizeKind::potion;
    const Color rim = color_of(potion ? Reward::healing : Reward::relic);
    draw_glow(list, {}, 0.95, faded(rim, 0.7));
    draw_medallion(list, potion ? potion_icon() : icon_of(prize.relic), {}, 0.44, rim);
  }
  for (const Prize& prize : state.prizes) {
    if (prize.price > 0 && !prize.taken) {
      draw_price(list, state, prize);
    }
  }
}

}  // namespace bonemaze
