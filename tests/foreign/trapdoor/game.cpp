// A passage with a trap at its near end, which locks the vault at its far end for good. A search
// comes to the trap first, so it finds the vault only if going back resets the trap. No probe shows
// the trap, and each stage keeps it somewhere else.
#include <algorithm>

#include "playproof/foreign.hpp"
#include "playproof/words.hpp"

#include "hiding_place.hpp"

namespace trapdoor {
namespace {

namespace pp = playproof;

/// Both ends are too far for the short test that snapshots get at first.
constexpr int entrance = 200;
constexpr int vault = 620;

int x = 0;
const HidingPlace* place = nullptr;

void step(const pp::Input& input) {
  const int next = std::clamp(x + static_cast<int>(pp::steering(input).x), 0, vault);
  if (next == 0 && x != 0 && !place->is_sprung()) {
    place->spring();
  }
  x = next == vault && x != vault && place->is_sprung() ? x : next;
}

}  // namespace

pp::Game game() {
  static std::vector<HidingPlace> places;
  for (const auto& some : {places_in_libraries(), places_in_kernel(), places_outside()}) {
    places.insert(places.end(), some.begin(), some.end());
  }
  return pp::make_foreign_game({
      .name = "trapdoor",
      .controls = {.keys = {pp::Key::left, pp::Key::right}},
      .init =
          [](std::uint32_t /*seed*/) {
            x = entrance;
            place->begin();
          },
      .step = step,
      .probes = {{"x", [] { return x; }}},
      .stage_names = pp::names_of(places),
      .open_stage =
          [](const pp::StageSource& stage) {
            place = &*std::ranges::find(places, stage.name, &HidingPlace::name);
          },
      .declare_search =
          [](auto& search) {
            search.goal({.name = "vault", .forbidden = true},
                        [](const auto&, const auto&) { return x == vault; });
            search.goal({.name = "trap"}, [](const auto&, const auto&) { return x == 0; });
            search.alike([](const auto&, const auto&, pp::Likeness& like) { like.near(x, 20); });
            search.moves([](const auto&, const auto&, pp::Moves& moves) {
              moves.hold(pp::Key::left);
              moves.hold(pp::Key::right);
            });
          },
  });
}

}  // namespace trapdoor
