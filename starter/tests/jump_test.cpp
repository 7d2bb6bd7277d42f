#include "game.hpp"
#include "testing/catch.hpp"
#include "testing/check_bench.hpp"
#include "testing/play.hpp"

namespace starter {
namespace {

pp::StageChoice stage_of(const std::string& map) {
  return {.chosen = {.file = "test.txt", .text = map}};
}

State after_jumping_right(const std::string& map) {
  pp::Play<Definition> play({.stage = stage_of(map)});
  return play.down({pp::Key::right, pp::Key::space}).wait_seconds(2).state();
}

TEST_CASE("a jump climbs two tiles, but not three") {
  CHECK(after_jumping_right(".F\n.#\nP#\n##").state == Mode::won);
  CHECK(after_jumping_right(".F\n.#\n.#\nP#\n##").state == Mode::play);
}

TEST_CASE("the checks notice a floating flag and a buried player") {
  pp::CheckBench<Definition> bench(stage_of("PF\n#."));
  CHECK_THAT(bench.rule("ends-stand-on-ground"), pp::contains("the flag has no ground"));
  bench.after.player.y = 1.5;
  CHECK_THAT(bench.invariant("stays-out-of-the-ground"), pp::contains("in the ground"));
}

}  // namespace
}  // namespace starter
