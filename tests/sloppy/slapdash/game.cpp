#include "playproof/foreign.hpp"

#include "shed.hpp"

namespace slapdash {

namespace pp = playproof;

pp::Game game() {
  static std::string way;
  return pp::make_foreign_game({
      .name = "slapdash",
      .controls = {.keys = {pp::Key::left, pp::Key::right, pp::Key::r}},
      .init = [](std::uint32_t /*seed*/) { shed_begin(way); },
      .step =
          [](const pp::Input& input) {
            shed_tick(static_cast<int>(pp::steering(input).x), input.pressed(pp::Key::r));
          },
      .probes = {{"x", shed_x}, {"room", shed_room}},
      .stage_names = {"sound", "leak", "files", "hitch", "overrun"},
      .open_stage = [](const pp::StageSource& stage) { way = stage.name; },
  });
}

}  // namespace slapdash
