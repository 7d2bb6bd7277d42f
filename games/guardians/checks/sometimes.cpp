#include "checks/checks.hpp"
#include "sim/menus.hpp"

namespace guardians {
namespace {

std::vector<pp::Vec2> buttons_on_show(const World& world, const State& state, pp::Window window) {
  std::vector<pp::Vec2> centres;
  for (int night = 0; state.state == Mode::picker && night < std::ssize(world.nights); ++night) {
    centres.push_back(picker_button(world, night, window).centre);
  }
  if (in_a_night(state)) {
    std::ranges::transform(touch_pad(window), std::back_inserter(centres),
                           [](const pp::TouchButton& button) { return button.box.centre(); });
  }
  return centres;
}

/// The end of the night, and each kind of device in it.
void declare_milestones(Checks& checks, const Stage& stage) {
  checks.sometimes("night-is-cleared",
                   [](const World&, const State& state) { return state.state == Mode::cleared; });
  for (const Kind kind : {Kind::bell, Kind::brazier, Kind::lock, Kind::plate, Kind::scale}) {
    if (const ThingSet things = stage.all(kind); things != 0) {
      checks.sometimes(std::string(name_of(kind)) + "-is-active",
                       [things](const World& world, const State& state) {
                         return state.night == world.chosen && (state.active & things) != 0;
                       });
    }
  }
}

}  // namespace

void declare_sometimes(Checks& checks) {
  checks.sometimes("fox-dashes",
                   [](const World&, const State& state) { return state.dash_ticks > 0; });
  checks.sometimes("magpie-flies", [](const World&, const State& state) {
    return state.controlled == Who::magpie && state.magpie.vy < 0;
  });
  // Only the game's own nights have witnesses to lead a monkey through their puzzles.
  const World& world = checks.world();
  if (world.own_night) {
    declare_milestones(checks, world.nights[world.chosen]);
  }
  checks.pointer_targets(buttons_on_show);
}

}  // namespace guardians
