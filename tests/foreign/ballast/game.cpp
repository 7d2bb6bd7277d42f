// For `bench snapshots`: a heap of as many megabytes as the stage's name says. `init` fills all of
// it, and each step writes to the next page, or to one far from the last.
#include <algorithm>
#include <vector>

#include "playproof/foreign.hpp"

namespace ballast {
namespace {

namespace pp = playproof;

constexpr std::size_t page_bytes = 4096;

std::size_t megabytes = 0;
std::size_t stride = 1;
std::vector<unsigned char> heap;
std::size_t page = 0;
int x = 0;

void step(const pp::Input& input) {
  x = std::clamp(x + static_cast<int>(pp::steering(input).x), -500, 500);
  page = (page + stride) % (heap.size() / page_bytes);
  ++heap[page * page_bytes];
}

}  // namespace

pp::Game game() {
  return pp::make_foreign_game({
      .name = "ballast",
      .controls = {.keys = {pp::Key::left, pp::Key::right}},
      .init = [](std::uint32_t /*seed*/) { heap.assign(megabytes << 20U, 1); },
      .step = step,
      .probes = {{"x", [] { return x; }}},
      .stage_names = {"1-mb", "10-mb", "100-mb", "100-mb-scattered"},
      .open_stage =
          [](const pp::StageSource& stage) {
            megabytes = std::stoul(stage.name);
            stride = stage.name.ends_with("scattered") ? 37 : 1;
          },
  });
}

}  // namespace ballast
