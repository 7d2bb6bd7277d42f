#include <array>

#include "playproof/foreign.hpp"
#include "playproof/words.hpp"

extern "C" {
#include "../../river/river.h"
}

namespace raft {
namespace {

namespace pp = playproof;

double bank = 0;

void draw(const pp::View& /*view*/, pp::DrawList& list) {
  std::array<std::uint32_t, 64> row{};
  row.at(raft_x) = 0xFFFFFF;
  pp::draw_pixels({8, 8, row.data()}, list);
}

void declare_search(pp::Search<pp::StageSource, pp::Probes>& search) {
  search.goal({.name = "across"},
              [](const auto&, const pp::Probes& now) { return now.is("place", "bank"); });
}

}  // namespace

pp::Game game() {
  return pp::make_foreign_game({
      .name = "raft",
      .ticks_per_second = 30,
      .controls = {.keys = {pp::Key::left, pp::Key::right}},
      .init = raft_launch,
      .step = [](const pp::Input& input) { raft_row(static_cast<int>(steering(input).x)); },
      .probes = {{"x", [] { return raft_x; }},
                 {"place", [] { return raft_x >= bank ? "bank" : "river"; }}},
      .draw = draw,
      .stage_extension = ".txt",
      .open_stage =
          [](const pp::StageSource& stage) {
            bank = pp::to_number(pp::trimmed(stage.text)).value_or(10);
          },
      .declare_search = declare_search,
      .tunables = {{"speed", raft_speed}},
      .sound =
          [](const pp::Probes& before, const pp::Probes& now, pp::Cues& cues) {
            if (now["x"] != before["x"]) {
              cues.play("splash", {.hz = 200});
            }
          },
  });
}

}  // namespace raft
