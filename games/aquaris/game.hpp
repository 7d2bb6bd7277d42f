#pragma once

#include <string_view>

#include "playproof/page.hpp"

#include "checks/checks.hpp"
#include "checks/goals.hpp"
#include "sim/controls.hpp"
#include "sim/step.hpp"
#include "view/draw.hpp"
#include "view/sprites.hpp"

namespace aquaris {

struct Aquaris {
  using World = aquaris::World;
  using State = aquaris::State;

  static constexpr std::string_view name = "aquaris";
  static constexpr std::string_view title = "Aquaris";
  static constexpr pp::PageWords page{
      .korean_title = "아쿠아리스",
      .about = "A very small sea: fetch the gem, and defeat the one enemy.",
      .korean_about = "작은 바다에서 보석을 줍고 적 하나를 물리쳐요."};
  static constexpr auto controls = aquaris::controls;
  static constexpr auto init = aquaris::init;
  static constexpr auto step = aquaris::step;
  static constexpr auto draw = aquaris::draw;
  static constexpr auto assets = aquaris::assets;
  static constexpr auto declare_checks = aquaris::declare_checks;
  static constexpr auto declare_search = aquaris::declare_search;
};

}  // namespace aquaris
