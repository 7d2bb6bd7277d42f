// What is seen must be what the state says.
#include <cmath>

#include "playproof/drawn.hpp"
#include "playproof/rules.hpp"

#include "checks/checks.hpp"

namespace aquaris {
namespace {

using pp::Vec2;

/// Of an 800x600 view; but on a phone, nearly 1.
double scale_in(pp::Window window) {
  return std::max(std::min(window.width / 800.0, window.height / 600.0),
                  std::min(1.0, window.short_side() / 390));
}

/// The diver is in the middle, and all else lies around at 28 pixels of an 800x600 view to a tile.
pp::Problem things_are_where_they_are(const World& world, const State& state,
                                      const pp::DrawList& list) {
  const pp::Window window = list.view().window;
  const double tile = 28 * scale_in(window);
  pp::Claims claims;
  const auto is_at = [&](const char* label, std::size_t index, Vec2 place, Vec2 size) {
    const std::vector<pp::DrawnItem> items = drawn_items(list, label);
    if (index < items.size() && list.view().camera.index() == 0) {
      const pp::Rect box = items[index].box;
      claims
          .within(std::string(label) + "'s way from its place, in pixels",
                  distance(box.centre(), window.centre() + (place - state.player) * tile), 0, 1.5)
          .within(std::string(label) + "'s error in size",
                  distance(Vec2{box.width, box.height}, size * tile), 0, 1);
    }
  };
  is_at("sea", 0, {}, Vec2{sea_half_width, sea_half_height} * 2);
  is_at("player", 0, state.player, {1, 1});
  is_at("enemy", 0, {state.enemy.x, state.enemy.y}, {1, 1});
  is_at("gem", 0, {world.tuning.gem_x, world.tuning.gem_y}, {1, 1});
  for (int i = 0; i < state.shots.size(); ++i) {
    is_at("shot", i, state.shots[i].position, Vec2{2, 2} / 7);
  }
  return claims;
}

/// The figures are at the top left, and the banner is just over the diver.
pp::Problem hud_keeps_its_corners(const World& /*world*/, const State& /*state*/,
                                  const pp::DrawList& list) {
  const Vec2 size = list.view().window.size();
  const double unit = scale_in(list.view().window);
  pp::Claims claims;
  for (const auto& [label, place] : {std::pair("hud.hp", Vec2{14, 14} * unit),
                                     {"hud.gems", Vec2{14, 45.2} * unit},
                                     {"banner", size / 2 - Vec2{0, 34 * unit}}}) {
    for (const pp::DrawnItem& item : drawn_items(list, label)) {
      claims.within(item.label + "'s way from its place", distance(item.box.centre(), place), 0, 1);
    }
  }
  return claims;
}

}  // namespace

void declare_presentation(Checks& checks) {
  figure_rule(checks, "hud.hp", [](const World&, const State& state) {
    return pp::only_if(!state.paused, {static_cast<std::int64_t>(std::clamp(state.hp, 0.0, 1e9))});
  });
  figure_rule(checks, "hud.gems", [](const World&, const State& state) {
    return pp::only_if(!state.paused, {state.gems, 1});
  });
  for (const char* label : {"sea", "player"}) {
    drawn_rule(checks, label, [](const World&, const State&) { return true; });
  }
  drawn_rule(checks, "gem", [](const World&, const State& state) { return state.gems == 0; });
  drawn_rule(checks, "enemy", [](const World&, const State& state) { return state.enemy.hp > 0; });
  drawn_rule(checks, "shot", [](const World&, const State& state) { return state.shots.size(); });
  drawn_rule(checks, "hud.help", [](const World&, const State& state) { return !state.paused; });
  drawn_rule(checks, "banner", [](const World&, const State& state) {
    return state.banner_ticks > 0 && !state.paused;
  });
  for (const auto& [label, member] : {std::pair("mark.hit", &Marks::hit),
                                      {"mark.gem", &Marks::gem},
                                      {"mark.death", &Marks::death}}) {
    drawn_rule(checks, label, [ticks = member](const World&, const State& state) {
      return state.marks.*ticks > 0;
    });
  }
  checks.picture_rule("things-are-where-they-are", things_are_where_they_are);
  checks.picture_rule("hud-keeps-its-corners", hud_keeps_its_corners);
}

}  // namespace aquaris
