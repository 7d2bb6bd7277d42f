#include "bundled_games.hpp"
#include "harness/support/program.hpp"
#include "player/saved_progress.hpp"
#include "project/project.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

TEST_CASE("progress that 0.1.0 saved is loaded whole") {
  const ScratchFolder folder;
  folder.write("guardians.progress",
               read_file(source_folder() / "tests/released/0.1.0/guardians/guardians.progress"));
  const Project project(source_folder(), bundled_games());
  Session session(project, {.game = "guardians"});
  SavedProgress(folder.path(), session).load();
  CHECK_THAT(session.snapshot(), contains(R"("cleared":511)") && contains(R"("beads":[3,0,1,)"));
}

}  // namespace
}  // namespace playproof
