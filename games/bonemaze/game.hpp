#pragma once

#include <string_view>

#include "checks/checks.hpp"
#include "checks/goals.hpp"
#include "sim/step.hpp"
#include "view/cast.hpp"
#include "view/draw.hpp"
#include "view/sound.hpp"

namespace bonemaze {

struct Bonemaze {
  using World = bonemaze::World;
  using State = bonemaze::State;

  static constexpr std::string_view name = "bonemaze";
  static constexpr std::string_view title = "Bonemaze";
  static constexpr auto stage_names = bonemaze::stage_names;
  static constexpr auto make_world = bonemaze::make_world;
  static constexpr auto controls = bonemaze::controls;
  static constexpr auto init = bonemaze::init;
  static constexpr auto start = bonemaze::start;
  static constexpr auto step = bonemaze::step;
  static constexpr auto draw = bonemaze::draw;
  static constexpr auto assets = bonemaze::assets;
  static constexpr auto sound = bonemaze::sound;
  static constexpr auto declare_checks = bonemaze::declare_checks;
  static constexpr auto declare_search = bonemaze::declare_search;
};

}  // namespace bonemaze
