#pragma once

#include <string_view>

#include "checks/acceptance.hpp"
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
  static constexpr pp::PageWords page{
      .korean_title = "매듭 풀기",
      .about = "Drag the beads until no cords cross, and a Korean knot ties itself.",
      .korean_about = "구슬을 끌어 엉킨 끈을 풀면 전통 매듭이 맺어져요.",
      .config = pp::PageWords::Spelling::camel_case};
  /// Its first board takes several moves, and its next two are gentle.
  static constexpr std::uint32_t default_seed = 155;
  static constexpr auto make_world = knot::make_world;
  static constexpr auto controls = knot::controls;
  static constexpr auto init = knot::init;
  static constexpr auto start = knot::start;
  static constexpr auto step = knot::step;
  static constexpr auto draw = knot::draw;
  static constexpr auto sound = knot::sound;
  static constexpr auto acceptance = knot::acceptance;
  static constexpr auto declare_checks = knot::declare_checks;
  static constexpr auto declare_search = knot::declare_search;
};

}  // namespace knot
