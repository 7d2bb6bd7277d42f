#pragma once

#include "checks/checks.hpp"
#include "sim/stage.hpp"
#include "sim/step.hpp"
#include "view/draw.hpp"

namespace starter {

/// The game as playproof sees it. playproof/adapter.hpp lists what else may be here.
struct Definition {
  using World = starter::World;
  using State = starter::State;

  static constexpr std::string_view name = "starter";
  static constexpr std::string_view stage_extension = ".txt";
  static constexpr auto make_world = starter::make_world;
  static constexpr auto controls = starter::controls;
  static constexpr auto init = starter::init;
  static constexpr auto step = starter::step;
  static constexpr auto draw = starter::draw;
  static constexpr auto declare_checks = starter::declare_checks;
  static constexpr auto declare_search = starter::declare_search;
};

}  // namespace starter
