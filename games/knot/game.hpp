#pragma once

#include <string_view>

#include "checks/checks.hpp"
#include "checks/goals.hpp"
#include "sim/controls.hpp"
#include "sim/step.hpp"
#include "view/draw.hpp"
#include "view/sound.hpp"

namespace knot {

struct Knot {
  using World = knot::World;
  using State = knot::State;

  static constexpr std::string_view name = "knot";
  static constexpr std::string_view title = "Untangle the Knot";
  static constexpr std::uint32_t default_seed = 7;
  static constexpr auto make_world = knot::make_world;
  static constexpr auto controls = knot::controls;
  static constexpr auto init = knot::init;
  static constexpr auto start = knot::start;
  static constexpr auto step = knot::step;
  static constexpr auto draw = knot::draw;
  static constexpr auto sound = knot::sound;
  static constexpr auto declare_checks = knot::declare_checks;
  static constexpr auto declare_search = knot::declare_search;
};

}  // namespace knot
