#pragma once

#include <string_view>

#include "playproof/page.hpp"

#include "checks/checks.hpp"
#include "checks/goals.hpp"
#include "format/world.hpp"
#include "sim/controls.hpp"
#include "sim/night.hpp"
#include "sim/step.hpp"
#include "view/draw.hpp"
#include "view/sound.hpp"

namespace guardians {

struct Guardians {
  using World = guardians::World;
  using State = guardians::State;

  static constexpr std::string_view name = "guardians";
  static constexpr std::string_view title = "Three Guardians";
  static constexpr pp::PageWords page{
      .korean_title = "세 신수",
      .about = "Lead Haetae, the fox and the magpie through 35 nights of puzzles.",
      .korean_about = "해태, 여우, 까치를 번갈아 이끌며 서른다섯 밤의 퍼즐을 풀어요."};
  static constexpr std::string_view stage_extension = ".toml";
  static constexpr auto make_world = guardians::make_world;
  static constexpr auto controls = guardians::controls;
  static constexpr auto init = guardians::init;
  static constexpr auto start = guardians::start;
  static constexpr auto step = guardians::step;
  static constexpr auto merge_progress = guardians::merge_progress;
  static constexpr auto draw = guardians::draw;
  static constexpr auto sound = guardians::sound;
  static constexpr auto declare_checks = guardians::declare_checks;
  static constexpr auto declare_search = guardians::declare_search;
};

}  // namespace guardians
