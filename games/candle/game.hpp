#pragma once

#include <string_view>

#include "checks/acceptance.hpp"
#include "checks/checks.hpp"
#include "checks/goals.hpp"
#include "sim/controls.hpp"
#include "sim/step.hpp"
#include "view/draw.hpp"
#include "view/sound.hpp"

namespace candle {

struct Candle {
  using World = candle::World;
  using State = candle::State;

  static constexpr std::string_view name = "candle";
  static constexpr std::string_view title = "Keep the Candle";
  static constexpr pp::PageWords page{
      .korean_title = "촛불 지키기",
      .about = "Carry a candle down a dark corridor, and shield it from the wind.",
      .korean_about = "어두운 복도를 걸으며 바람에서 촛불을 지켜요.",
      .config = pp::PageWords::Spelling::capitals};
  static constexpr auto controls = candle::controls;
  static constexpr auto init = candle::init;
  static constexpr auto start = candle::start;
  static constexpr auto step = candle::step;
  static constexpr auto draw = candle::draw;
  static constexpr auto sound = candle::sound;
  static constexpr auto declare_checks = candle::declare_checks;
  static constexpr auto acceptance = candle::acceptance;
  static constexpr auto declare_search = candle::declare_search;
};

}  // namespace candle
