#include "checks/goals.hpp"

#include <array>

namespace aquaris {
namespace {

using pp::Key;

void describe_likeness(const World& /*world*/, const State& state, pp::Likeness& like) {
  like.exact(state.gems);
  like.exact(state.enemy.hp);
  like.part();
  like.near(state.player, 1);
  like.detail();
  like.near(state.enemy.position(), 2);
  like.exact(state.shots.size());
  like.better(state.hp, 25);
}

void offer_moves(const World& /*world*/, const State& /*state*/, pp::Moves& moves) {
  constexpr int attack_ticks = 24;
  for (const pp::Keys across : std::array<pp::Keys, 3>{{{}, Key::left, Key::right}}) {
    for (const pp::Keys along : std::array<pp::Keys, 3>{{{}, Key::up, Key::down}}) {
      const pp::Keys keys = pp::joined(across, along);
      moves.hold(keys);
      moves.press(Key::space, keys, moves.finer(attack_ticks));
    }
  }
  moves.hold(Key::e);
}

}  // namespace

void declare_search(pp::Search<World, State>& search) {
  search.target({.name = "gem"}, gem_position(search.world().tuning),
                [](const World&, const State& state) { return state.gems > 0; });
  search.goal({.name = "kill"}, [](const World&, const State& state) { return state.kills > 0; })
      .distance([](const World&, const State& state) { return enemy_distance(state); });
  search.goal({.name = "win"}, [](const World&, const State& state) { return state.won; });
  search.alike(describe_likeness);
  search.moves(offer_moves);
  search.unit("px");
  search.position([](const World&, const State& state, int) { return state.player; });
}

}  // namespace aquaris
