#include "studio.hpp"

namespace playproof {
namespace {

void commit_all(const Studio& studio) {
  const std::string script =
      "git init -q . && git add golden && git -c user.name=test -c user.email=test@example.org "
      "-c commit.gpgsign=false commit -qm goldens";
  REQUIRE(run_subprocess({.words = {"bash", "-c", script}, .folder = studio.path()}).status == 0);
}

TEST_CASE("approving stores only the named shots, and leaves unchanged files untouched") {
  const Studio studio;
  const auto rest_written = [&] { return fs::last_write_time(studio / "golden/healthy/rest.png"); };
  const auto at_first = rest_written();
  CHECK_THAT(studio.run({"golden", "approve"}).out, contains("0 new, 0 changed, 2 unchanged"));
  studio.write_scene("tune size 12");
  CHECK_THAT(studio.run({"golden", "approve", "healthy/stride"}).out, contains("0 new, 1 changed"));
  CHECK(rest_written() == at_first);
  CHECK(studio.verify() == 1);
  CHECK(studio.check("stride").status == Status::passed);

  const SubprocessResult typo = studio.run({"golden", "approve", "healthy/rest", "healthy/strde"});
  CHECK(typo.status == 2);
  CHECK_THAT(typo.err, contains("did you mean \"stride\""));
  CHECK(rest_written() == at_first);
}

TEST_CASE("approving from a moved report takes its shots, unless its sources were others") {
  const Studio studio;
  studio.write_scene("tune size 12");
  studio.verify();
  fs::rename(studio / "reports/out", studio / "downloaded");

  studio.write_scene("tune size 13");
  const SubprocessResult refused = studio.run({"golden", "approve", "--from", "downloaded"});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, contains("made from other sources"));
  studio.write_scene("tune size 12");

  CHECK(studio.run({"golden", "approve", "healthy/rest", "--from", "downloaded"}).status == 0);
  CHECK(studio.read("golden/healthy/rest.png") ==
        studio.read("downloaded/healthy/golden/rest.actual.png"));
  CHECK(studio.verify() == 1);
  CHECK(studio.run({"golden", "approve", "--from", "downloaded"}).status == 0);
  CHECK(studio.verify() == 0);
}

TEST_CASE("pruning removes only true orphans, whatever the filter") {
  const Studio studio;
  studio.write("golden/healthy/old.png", "");
  studio.write("golden/healthy/old.json", "");
  studio.write("golden/healthy/README.txt", "");
  CHECK(studio.run({"golden", "prune", "healthy/rest"}).out == "no orphans\n");

  studio.write_scene("wiat 1");
  CHECK(studio.run({"golden", "prune"}).status == 2);
  CHECK(studio.has("golden/healthy/old.png"));

  studio.write_scene("tune speed 0");
  CHECK(studio.run({"golden", "prune"}).out ==
        "removed golden/healthy/old.json\nremoved golden/healthy/old.png\n");
  CHECK(studio.has("golden/healthy/stride.png"));
}

TEST_CASE("a review shows the goldens that a branch changed, added and removed") {
  const Studio studio;
  commit_all(studio);
  CHECK_THAT(studio.run({"golden", "review", "--base", "HEAD"}).out, contains("0 changed"));
  studio.write_scene("tune speed 0.5");
  studio.replace_in("golden/healthy/walk.tape", "shot rest", "shot still");
  studio.run({"golden", "approve"});
  studio.run({"golden", "prune"});
  CHECK(studio.run({"golden", "review", "--base", "HEAD", "--out", "reports/out"}).status == 0);
  CHECK(studio.check("stride").facts.as<ChangedShotFacts>().reason == "the simulation changed: x");
  CHECK(studio.check("still").facts.as<ChangedShotFacts>().cause == "new");
  CHECK(studio.check("rest").facts.as<ChangedShotFacts>().cause == "removed");
  CHECK(studio.run({"golden", "review", "--base", "nowhere"}).status == 2);
}

}  // namespace
}  // namespace playproof
