#include "image/image.hpp"
#include "studio.hpp"

namespace playproof {
namespace {

constexpr std::string_view stride_png = "golden/healthy/stride.png";
constexpr std::string_view stride_record = "golden/healthy/stride.json";

void nudge_one_pixel(const Studio& studio) {
  Image image = read_png(studio / stride_png);
  ++*image.pixel(150, 80);
  write_png(image, studio / stride_png);
}

TEST_CASE("a deleted, damaged or orphaned golden fails") {
  const Studio studio;
  CHECK(studio.verify() == 0);
  std::string name = "stride";
  std::string message;
  SECTION("deleted") {
    fs::remove(studio / stride_png);
    message = "stride.png is missing";
  }
  SECTION("cut short") {
    studio.write(stride_png, studio.read(stride_png).substr(0, 200));
    message = "the golden is damaged";
  }
  SECTION("its record deleted") {
    fs::remove(studio / stride_record);
    message = "stride.json is missing";
  }
  SECTION("its record damaged") {
    studio.write(stride_record, "{\"format\": 1}");
    message = "the record is damaged";
  }
  SECTION("its record from a newer playproof") {
    studio.replace_in(stride_record, "\"format\": 1", "\"format\": 2");
    message = "has format 2";
  }
  SECTION("orphaned") {
    studio.write("golden/healthy/old.png", studio.read(stride_png));
    studio.write("golden/healthy/old.json", studio.read(stride_record));
    CHECK_THAT(studio.run({"verify", "healthy", "--layer", "golden"}).out,
               !contains("old.json is"));
    name = "orphans";
    message = "old.png is an orphan";
  }
  CHECK(studio.verify() == 1);
  CHECK_THAT(studio.check(name).message, contains(message));
  CHECK(studio.check("rest").status == Status::passed);
}

TEST_CASE("a changed shot says whether the simulation or the drawing changed") {
  const Studio studio;
  studio.write_scene("tune speed 0.5");
  CHECK(studio.verify() == 1);
  const CheckResult faster = studio.check("stride");
  CHECK(faster.facts.as<ChangedShotFacts>().reason == "the simulation changed: x");
  CHECK_THAT(faster.details,
             contains("x was 10 and is now 20") && contains("walker moved: by (+30, +0) px"));
  CHECK(studio.check("rest").status == Status::passed);
  CHECK(studio.read(stride_png) == studio.read("reports/out/healthy/golden/stride.golden.png"));

  studio.write_scene("tune size 12");
  CHECK(studio.verify() == 1);
  CHECK(studio.check("rest").facts.as<ChangedShotFacts>().reason == "the drawing changed: walker");
  CHECK_THAT(studio.check("stride").details, contains("walker resized"));
}

TEST_CASE("a shot of another size is still shown") {
  const Studio studio;
  studio.replace_in("golden/healthy/walk.tape", "160 90", "200 90");
  CHECK(studio.verify() == 1);
  CHECK(studio.check("rest").message == "the size changed from 160x90 to 200x90");
  CHECK(read_png(studio / "reports/out/healthy/golden/rest.difference.png").width == 200);
}

TEST_CASE("drift is forgiven only on another renderer, and is left alone by approving") {
  const Studio studio;
  nudge_one_pixel(studio);
  CHECK(studio.verify() == 1);

  studio.replace_in(stride_record, R"("mesa":")", R"("mesa":"not )");
  CHECK(studio.verify() == 0);
  CHECK(studio.check("stride").facts.as<MatchingShotFacts>().tolerance == Tolerance::drift);
  const std::string before = studio.read(stride_png) + studio.read(stride_record);
  studio.run({"golden", "approve"});
  CHECK(studio.read(stride_png) + studio.read(stride_record) == before);

  studio.write("playproof.toml", "[golden]\ntolerance = \"exact\"\n");
  CHECK(studio.verify() == 1);
  CHECK(studio.check("stride").facts.as<ChangedShotFacts>().reason == "only the renderer changed");
}

TEST_CASE("a reference renderer is insisted on, with status 3") {
  const Studio studio;
  studio.write("playproof.toml", "[golden]\nreference = \"0123456789abcdef\"\n");
  CHECK(studio.verify() == 3);
  CHECK(studio.check("walk").status == Status::undecided);
  CHECK(studio.run({"golden", "approve"}).status == 3);
}

TEST_CASE("a mask hides changes to its label and to nothing else") {
  const Studio studio;
  studio.write_scene("tune speed 0.5\n#: mask stride walker");
  CHECK(studio.verify() == 0);
  nudge_one_pixel(studio);
  CHECK(studio.verify() == 1);
  studio.write_scene("#: mask stride wlker");
  CHECK(studio.verify() == 1);
  CHECK_THAT(studio.check("walk").message, contains("did you mean \"walker\""));
}

TEST_CASE("a scene that misses its subject fails, and cannot be approved") {
  const Studio studio;
  const std::string before = studio.read("golden/healthy/rest.png");
  studio.write_scene("tune speed 0.01\ntune size 3");
  CHECK(studio.verify() == 1);
  CHECK_THAT(studio.check("subject").message, contains("walk.tape:8: expected x > 5"));
  CHECK(studio.run({"golden", "approve"}).status == 1);
  CHECK(studio.read("golden/healthy/rest.png") == before);
}

TEST_CASE("a faulty scene file is named, with its cause") {
  const auto [scene, message] = GENERATE(table<std::string, std::string>({
      {"wiat 1\n", "zany.tape:1: unknown command"},
      {"wait 1\n", "the scene checks nothing"},
      {"shot rest\n", "already taken"},
      {"game faulty\nshot a\n", "a scene of faulty"},
      {"shot a\n#: size 1x1\n",
       R"(zany.tape:2: unknown scene option "size"; did you mean "sizes"?)"},
      {"#: mask b walker\nshot a\n", "unknown shot \"b\""},
  }));
  const Studio studio;
  studio.write("golden/healthy/zany.tape", scene);
  CHECK(studio.verify() == 1);
  CHECK_THAT(studio.check("zany").message, contains(message));
}

TEST_CASE("a picture rule fails in any listed window, even with the golden approved") {
  const ScratchProject project("broken_games");
  project.write("golden/faulty/hud.tape", "#: sizes 320x180 90x160\nsize 320 180\nshot hud\n");
  const SubprocessResult approval = project.run({"golden", "approve", "faulty"});
  CHECK(approval.status == 0);
  CHECK_THAT(approval.err, contains("will still fail"));
  CHECK(project.run({"verify", "faulty", "--layer", "golden"}).status == 1);
  const CheckResult overlap = project.check("hud-overlap");
  CHECK_THAT(overlap.message, contains("hud.title") && contains("90x160"));
  CHECK(project.run({"run", overlap.tape}).status == 0);
}

TEST_CASE("picture rules can watch a whole tape, with no golden") {
  const ScratchProject project("broken_games");
  project.write("golden/faulty/watch.tape", "#: every 10\nwait 25\nsize 90 160\nwait 10\n");
  CHECK(project.run({"verify", "faulty", "--layer", "golden"}).status == 1);
  CHECK_THAT(project.check("hud-overlap").message, contains("tick 30"));
}

TEST_CASE("one scene can serve every stage") {
  const ScratchProject project("broken_games");
  project.write("golden/healthy/each.tape", "size 160 90\nshot {stage}-opening\n");
  project.run({"golden", "approve", "healthy/default-opening"});
  CHECK(project.has("golden/healthy/default-opening.png"));
  CHECK(project.run({"verify", "healthy", "--check", "default-opening"}).status == 0);
}

TEST_CASE("the rules for phones are checked along a stage's stored routes") {
  const ScratchProject project("playproof");
  const std::string stage = "games/guardians/stages/night-01.toml";
  project.copy_from_source(stage);
  project.copy_from_source("games/guardians/witnesses/night-01");
  const auto verify = [&] { return project.run({"verify", "guardians", "--layer", "golden"}); };
  CHECK(verify().status == 0);
  std::string text = project.read(stage);
  project.write(stage,
                text.insert(text.find("The first bell"),
                            "A name so very long that it has to be wrapped down over the map: "));
  const SubprocessResult result = verify();
  CHECK(result.status == 1);
  CHECK_THAT(result.out, contains("night-01/on-a-phone/covered-by-control: the map is under"));
}

}  // namespace
}  // namespace playproof
