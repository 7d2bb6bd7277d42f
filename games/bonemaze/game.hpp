#pragma once

#include <string_view>

#include "playproof/page.hpp"

#include "checks/checks.hpp"
#include "checks/goals.hpp"
#include "sim/saved_run.hpp"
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
  static constexpr pp::PageWords page{
      .korean_title = "해골 미궁",
      .about = "Fight down three floors of a dungeon that is new every time.",
      .korean_about = "매번 달라지는 미궁을 세 층 아래까지 싸워 내려가요."};
  static constexpr bool fresh_seeds = true;
  static constexpr auto stage_names = bonemaze::stage_names;
  static constexpr auto make_world = bonemaze::make_world;
  static constexpr auto controls = bonemaze::controls;
  static constexpr auto init = bonemaze::init;
  static constexpr auto start = bonemaze::start;
  static constexpr auto step = bonemaze::step;
  static constexpr auto merge_progress = bonemaze::merge_progress;
  static constexpr auto draw = bonemaze::draw;
  static constexpr auto assets = bonemaze::assets;
  static constexpr auto sound = bonemaze::sound;
  static constexpr auto declare_checks = bonemaze::declare_checks;
  static constexpr auto declare_search = bonemaze::declare_search;
};

}  // namespace bonemaze
