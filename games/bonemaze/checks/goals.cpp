#include "checks/goals.hpp"

#include <fmt/core.h>

#include "checks/hints.hpp"
#include "sim/drills.hpp"
#include "sim/floors.hpp"
#include "sim/room.hpp"

namespace bonemaze {
namespace {

using Search = pp::Search<World, State>;

constexpr std::int64_t run_budget_ticks = 30'000'000;

HeroKind slowest_hero(const Tuning& tuning) {
  const auto* slowest = std::ranges::min_element(tuning.heroes, {}, &HeroFigures::speed);
  return static_cast<HeroKind>(slowest - tuning.heroes.begin());
}

/// On foot, since a roll would get through anything.
void declare_escapes(Search& search) {
  const Tuning& tuning = search.world().tuning;
  for (const Move move : every<Move>()) {
    if (figures(tuning, move).delivery == Delivery::summons || !user_of(tuning, move)) {
      continue;
    }
    search
        .goal({.name = "escape-" + spelling(move), .seed = dodge_seed(move), .stored = false},
              [](const World&, const State& state) { return state.threats.empty(); })
        .lost([](const World&, const State& state) {
          return state.hp < state.max_hp || state.hero.action == Action::roll ||
                 state.hero.action == Action::skill;
        });
  }
}

void declare_walks(Search& search, Layout layout, int doors) {
  const auto walk_to = [&](const std::string& thing, Vec2 place, auto arrived) {
    search
        .target({.name = fmt::format("{}-{}", spelling(layout), thing),
                 .seed = walk_seed(layout, doors),
                 .stored = false},
                place, arrived)
        .progress(
            [place](const World&, const State& state) { return -distance(state.hero.at, place); })
        .lost([](const World&, const State& state) { return state.room > 1; });
  };
  for (int door = 0; door < doors; ++door) {
    // The hero is tested a step short of the threshold, which would take him out of the room.
    const Vec2 place = door_place(door, doors) + Vec2{0, hero_radius};
    walk_to(
        fmt::format("door-{}-of-{}", door + 1, doors), place,
        [place](const World&, const State& state) { return within(state.hero.at, place, 0.3); });
  }
  if (doors == 2) {
    walk_to("chest", pedestal_places[1], [](const World&, const State& state) {
      return !state.prizes.empty() && state.prizes[0].taken;
    });
    return;
  }
  for (int index = 0; index < 3; ++index) {
    walk_to(fmt::format("pedestal-{}", index + 1), pedestal_places[index],
            [index](const World&, const State& state) {
              return index < state.prizes.size() && state.prizes[index].taken;
            });
  }
}

}  // namespace

void declare_search(Search& search) {
  declare_hints(search);
  search.goal({.name = "win", .budget_ticks = run_budget_ticks},
              [](const World&, const State& state) { return state.screen == Screen::victory; });

  // The heroes are all one size, so what the slowest can walk to or out of, any can.
  if (search.world().hero == slowest_hero(search.world().tuning)) {
    declare_escapes(search);
    for (const Layout layout : every<Layout>()) {
      declare_walks(search, layout, 3);
      declare_walks(search, layout, 2);
    }
  }
}

}  // namespace bonemaze
