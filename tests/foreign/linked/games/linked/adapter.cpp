#include <vector>

#include "playproof/foreign.hpp"

extern "C" {
void passage_step(int move);
int passage_x();
}

namespace linked {
namespace {

namespace pp = playproof;

/// Made before `main`, wherever the linker puts its constructor.
std::vector<int> ticks(1);

}  // namespace

pp::Game game() {
  return pp::make_foreign_game({
      .name = "linked",
      .controls = {.keys = {pp::Key::left, pp::Key::right}},
      .init = [](std::uint32_t /*seed*/) {},
      .step =
          [](const pp::Input& input) {
            ++ticks[0];
            passage_step(static_cast<int>(pp::steering(input).x));
          },
      .probes = {{"x", passage_x}, {"ticks", [] { return ticks[0]; }}},
  });
}

}  // namespace linked
