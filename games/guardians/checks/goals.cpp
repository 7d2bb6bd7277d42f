#include "checks/goals.hpp"

#include <bit>
#include <memory>

#include <fmt/core.h>

#include "checks/likeness.hpp"
#include "checks/moves.hpp"
#include "checks/targets.hpp"
#include "sim/columns.hpp"

namespace guardians {
namespace {

using Search = pp::Search<World, State>;

constexpr auto is_cleared = [](const World&, const State& state) {
  return state.state == Mode::cleared;
};

/// No beast clears a night alone; and no two do, if its designer says so.
void declare_teamwork(Search& search, const Stage& stage) {
  const auto forbid = [&](std::string name, std::vector<std::string> only) {
    search.goal({.name = std::move(name), .forbidden = true, .deep = true, .only = std::move(only)},
                is_cleared);
  };
  for (const char* name : beast_names) {
    forbid(fmt::format("{}-alone", name), {name});
  }
  for (std::size_t i = 0; stage.needs_all_three && i < beast_names.size(); ++i) {
    forbid(fmt::format("without-{}", beast_names[i]),
           {beast_names[(i + 1) % 3], beast_names[(i + 2) % 3]});
  }
}

/// Tests whether one of the beats of `order` is happening: a device is active, a column is stilled
/// or the orb is taken.
auto test_of_beat(const Stage& stage, char beat) {
  const Thing* thing = thing_lettered(stage, beat);
  const ThingSet bit = thing != nullptr ? thing_bit(thing - stage.things.data()) : 0;
  return [thing, bit](const World&, const State& state) {
    if (thing == nullptr) {
      return state.orb.state == OrbState::carried;
    }
    if (thing->kind == Kind::wind || thing->kind == Kind::fire) {
      return std::ranges::any_of(
          thing->tiles, [&](Tile tile) { return haetae_stands_on(state, tile.x, tile.y); });
    }
    return (state.active & bit) != 0;
  };
}

/// No beat can come about on a route along which the one before it never has.
void declare_order(Search& search, const Stage& stage) {
  const auto test = [&](char beat) { return test_of_beat(stage, beat); };
  const auto word = [](char beat) { return beat == '@' ? "orb" : std::string(1, beat); };
  for (std::size_t i = 1; i < stage.order.size(); ++i) {
    const char earlier = stage.order[i - 1].letter;
    const char later = stage.order[i].letter;
    const std::string name = fmt::format("{}-before-{}", word(later), word(earlier));
    search.goal({.name = name, .forbidden = true, .deep = true}, test(later)).lost(test(earlier));
  }
  if (!stage.order.empty()) {
    const char last = stage.order.back().letter;
    search.goal({.name = "clear-before-" + word(last), .forbidden = true, .deep = true}, is_cleared)
        .lost(test(last));
  }
}

void declare_no_short_cuts(Search& search, const Stage& stage) {
  for (const Need& need : stage.no_way_round) {
    search
        .goal({.name = fmt::format("way-round-{}", need.letter), .forbidden = true, .deep = true},
              is_cleared)
        .lost(test_of_beat(stage, need.letter));
  }
}

double progress_of(const World& world, const State& state) {
  const double holding = state.orb.state == OrbState::carried ? 0.5 : 0;
  return std::popcount(state.active & stage_of(world, state).latches()) + holding;
}

}  // namespace

void declare_search(Search& search) {
  const World& world = search.world();
  const Stage& stage = world.nights[world.chosen];
  if (stage.rows.empty()) {
    return;
  }
  declare_targets(search, stage);
  search.goal({.name = "clear", .no_dead_ends = stage.accepts_dead_ends.empty()}, is_cleared);
  declare_teamwork(search, stage);
  declare_order(search, stage);
  declare_no_short_cuts(search, stage);

  const auto atlas = std::make_shared<Atlas>(stage, world.tuning);
  search.alike([atlas](const World& within, const State& state, pp::Likeness& like) {
    // In a campaign, a monkey may go on to another night.
    if (state.night == within.chosen) {
      describe_likeness(*atlas, state, like);
    } else {
      like.exact(state.night);
    }
  });
  search.moves([atlas](const World& within, const State& state, pp::Moves& moves) {
    Offer(within, atlas->terrain_of(state), state, moves).run();
  });
  search.progress(progress_of);
  search.lost([](const World&, const State& state) { return state.state != Mode::play; });
  search.actors({beast_names.begin(), beast_names.end()}, [](const World&, const State& state) {
    return static_cast<int>(state.controlled);
  });
  search.unit("tiles");
  search.position([](const World&, const State& state, int actor) {
    return middle_of(state, everyone[actor]);
  });
  search.map([&stage](const World&, const State&) { return map_of(stage); });
}

}  // namespace guardians
