#include "checks/checks.hpp"

#include <fmt/core.h>

#include "sim/stage.hpp"

namespace starter {
namespace {

void ends_stand_on_ground(const World& world, pp::Findings& findings) {
  for (const auto& [name, at] : {std::pair{"player", world.start}, {"flag", world.flag}}) {
    if (!is_ground(world, at + pp::Vec2{0, 1})) {
      findings.add({world.file, static_cast<int>(at.y) + 1, static_cast<int>(at.x) + 1},
                   fmt::format("the {} has no ground to stand on", name));
    }
  }
}

pp::Problem stays_out_of_the_ground(const World& world, const State& state) {
  if (overlaps_ground(world, state.player)) {
    return fmt::format("the player is in the ground at ({}, {})", state.player.x, state.player.y);
  }
  return {};
}

bool has_won(const World& /*world*/, const State& state) {
  return state.state == Mode::won;
}

/// Which states a search may treat as one. Without this it would guess from the fields.
void describe_likeness(const World& /*world*/, const State& state, pp::Likeness& like) {
  like.exact(state.score);
  like.near(state.player.x, 0.5);
  like.near(state.player.y, 0.5);
  like.near(state.velocity.y, 4);
  like.exact(state.grounded);
}

}  // namespace

void declare_checks(pp::Checks<World, State>& checks) {
  checks.rule("ends-stand-on-ground", ends_stand_on_ground);
  checks.invariant("stays-out-of-the-ground", stays_out_of_the_ground);
  checks.sometimes("player-wins", has_won);
}

void declare_search(pp::Search<World, State>& search) {
  const World& world = search.world();
  for (std::size_t i = 0; i < world.coins.size(); ++i) {
    search.target({.name = fmt::format("coin-{}", i + 1), .bonus = true}, world.coins[i],
                  [i](const World&, const State& state) { return state.taken[i]; });
  }
  search.target({.name = "flag"}, world.flag, has_won);
  search.alike(describe_likeness);
  search.unit("tiles");
  search.position([](const World&, const State& state, int /*actor*/) { return state.player; });
  search.map([](const World& stage, const State&) {
    std::vector<pp::MapBox> boxes;
    for (std::size_t row = 0; row < stage.rows.size(); ++row) {
      for (std::size_t column = 0; column < stage.rows[row].size(); ++column) {
        if (stage.rows[row][column] == '#') {
          boxes.push_back({.corner = {static_cast<double>(column), static_cast<double>(row)}});
        }
      }
    }
    return boxes;
  });
}

}  // namespace starter
