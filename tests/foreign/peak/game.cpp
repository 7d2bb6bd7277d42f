// All that playproof is told about the peak: no save, no load and no hint.
#include "playproof/foreign.hpp"

#include "climb.hpp"

namespace peak {

namespace pp = playproof;

pp::ForeignGame adapter() {
  return {
      .name = "peak",
      .ticks_per_second = 30,
      .controls = {.keys = {pp::Key::left, pp::Key::right, pp::Key::up, pp::Key::down, pp::Key::z,
                            pp::Key::x}},
      .init = [](std::uint32_t /*seed*/) { begin(); },
      .step =
          [](const pp::Input& input) {
            const pp::Vec2 way = pp::steering(input);
            advance({static_cast<int>(way.x), static_cast<int>(way.y), input.active(pp::Key::z),
                     input.active(pp::Key::x)});
          },
      .probes = {{"x", [] { return climber.x; }},
                 {"y", [] { return climber.y; }},
                 {"speed_x", [] { return climber.speed_x; }},
                 {"speed_y", [] { return climber.speed_y; }},
                 {"dashes", [] { return climber.dashes; }},
                 {"alive", [] { return climber.alive; }}},
      .stage_extension = ".txt",
      .open_stage = [](const pp::StageSource& stage) { load_room(stage.text); },
      .declare_search =
          [](auto& search) {
            search.goal({.name = "top"}, [](const auto&, const auto&) { return climber.out; });
          },
  };
}

pp::Game game() {
  return pp::make_foreign_game(adapter());
}

}  // namespace peak
