#include <algorithm>

#include <sys/mman.h>

#include "playproof/foreign.hpp"

namespace mapped {

namespace pp = playproof;

/// A game whose state lies in memory that it has mapped for itself, which no snapshot holds.
pp::Game game() {
  static int* const x = static_cast<int*>(
      mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  return pp::make_foreign_game({
      .name = "mapped",
      .controls = {.keys = {pp::Key::left, pp::Key::right}},
      .init = [](std::uint32_t /*seed*/) { *x = 0; },
      .step =
          [](const pp::Input& input) {
            *x = std::clamp(*x + static_cast<int>(pp::steering(input).x), -90, 90);
          },
      .probes = {{"x", [] { return *x; }}},
      .declare_search =
          [](auto& search) {
            search.goal({.name = "end"}, [](const auto&, const auto&) { return *x == 90; });
            search.goal({.name = "beyond", .forbidden = true},
                        [](const auto&, const auto&) { return *x > 90; });
          },
  });
}

}  // namespace mapped
