// All that playproof is told about the cave. It gives the search and the monkey no hint.
#include "adapter.hpp"

namespace cave {
namespace {

namespace pp = playproof;

void step(const pp::Input& input) {
  cave_tick((input.active(pp::Key::left) ? CAVE_LEFT : 0) |
            (input.active(pp::Key::right) ? CAVE_RIGHT : 0) |
            (input.active(pp::Key::space) ? CAVE_JUMP : 0));
}

void draw(const pp::View& /*view*/, pp::DrawList& list) {
  cave_paint();
  pp::draw_pixels({CAVE_WIDTH, CAVE_HEIGHT, cave_screen}, list);
}

void declare_checks(pp::Checks<pp::StageSource, pp::Probes>& checks) {
  checks.invariant("stays-in-the-room", [](const auto& /*stage*/, const pp::Probes& now) {
    return now["x"] >= 0 && now["x"] < CAVE_WIDTH ? pp::Problem()
                                                  : pp::Problem("the player is outside the room");
  });
  checks.sometimes("key-is-taken", [](const auto&, const auto&) { return cave_has_key != 0; });
  checks.cheat("key", "", [](const auto&, auto&, const auto&) { cave_has_key = 1; });
}

void declare_search(pp::Search<pp::StageSource, pp::Probes>& search) {
  search.goal({.name = "win"}, [](const auto&, const auto&) { return cave_won != 0; });
}

}  // namespace

pp::ForeignGame definition() {
  return {.name = "cave",
          .ticks_per_second = CAVE_HZ,
          .controls = {.keys = {pp::Key::left, pp::Key::right, pp::Key::space}},
          .init = cave_new_game,
          .step = step,
          .saved_size = cave_save_size(),
          .save = [](std::span<std::byte> bytes) { cave_save(bytes.data()); },
          .load = [](std::span<const std::byte> bytes) { cave_load(bytes.data()); },
          .probes = {{"x", [] { return cave_x; }},
                     {"y", [] { return cave_y; }},
                     {"room", [] { return cave_room; }},
                     {"key", [] { return cave_has_key != 0; }}},
          .draw = draw,
          .declare_checks = declare_checks,
          .declare_search = declare_search};
}

pp::Game game() {
  return pp::make_foreign_game(definition());
}

}  // namespace cave
