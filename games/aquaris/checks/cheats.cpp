#include "checks/checks.hpp"

namespace aquaris {
namespace {

void set_hp(const World& world, State& state, const pp::CheatArguments& arguments) {
  state.hp = arguments.number(0, 0, world.tuning.player_hp);
}

void go_to(const World& world, State& state, const pp::CheatArguments& arguments) {
  const Tuning& tuning = world.tuning;
  state.player = {arguments.number(0, -tuning.player_limit_x, tuning.player_limit_x),
                  arguments.number(1, -tuning.player_limit_y, tuning.player_limit_y)};
}

}  // namespace

void declare_cheats(Checks& checks) {
  checks.cheat("hp", "AMOUNT", set_hp);
  checks.cheat("goto", "X Y", go_to);
  checks.cheat("gem", "",
               [](const World&, State& state, const pp::CheatArguments&) { state.gems = 1; });
  checks.cheat("kill", "", [](const World&, State& state, const pp::CheatArguments&) {
    state.kills += state.enemy.alive() ? 1 : 0;
    state.enemy.hp = 0;
  });
}

}  // namespace aquaris
