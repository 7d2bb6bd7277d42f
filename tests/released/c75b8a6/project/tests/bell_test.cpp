#include "game.hpp"
#include "testing/assets.hpp"
#include "testing/catch.hpp"
#include "testing/play.hpp"

namespace bell {
namespace {

TEST_CASE("Space rings the bell") {
  pp::Play<Bell> play;
  play.down(pp::Key::space).wait(2);
  CHECK(play.state().rings == 1);
}

}  // namespace
}  // namespace bell
