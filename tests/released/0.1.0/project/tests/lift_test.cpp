#include "game.hpp"
#include "testing/catch.hpp"
#include "testing/check_bench.hpp"
#include "testing/faults.hpp"
#include "testing/look.hpp"
#include "testing/play.hpp"
#include "testing/property.hpp"
#include "testing/scratch_folder.hpp"

namespace lift {
namespace {

static_assert(pp::GameDefinition<Lift>);

TEST_CASE("the lift rises while Up is held") {
  pp::Play<Lift> play;
  play.down(pp::Key::up).wait_seconds(0.1);
  CHECK(play.state().height == 6);
  CHECK(pp::hash_of(pp::fields_of(play.state())) == play.hash());
  CHECK(
      pp::FieldPath(pp::field_type_of<State>(), "height").find(play.instance().fields())->text() ==
      "6");
}

}  // namespace
}  // namespace lift
