#include "core/play/pacing.hpp"
#include "game.hpp"
#include "testing/catch.hpp"
#include "testing/play.hpp"

namespace candle {
namespace {

TEST_CASE("ten seconds give the same walk at any frame rate down to 10") {
  const int frames_per_second = GENERATE(10, 15, 30, 60, 144);
  pp::StepClock clock(ticks_per_second);
  pp::Play<Candle> walk;
  for (int frame = 0; frame < 10 * frames_per_second; ++frame) {
    walk.wait(clock.steps_due(1.0 / frames_per_second));
  }
  CHECK(walk.seconds() == pp::about(10, 0.01));
  CHECK(walk.state().distance == pp::about(16, 0.02));
}

}  // namespace
}  // namespace candle
