#include "image/image.hpp"
#include "program_project.hpp"

namespace playproof {
namespace {

/// How far the row of squares reaches, or -1 if it has a gap.
int trail_in(const Image& image) {
  const auto is_yellow = [&](int x) {
    const std::uint8_t* pixel = &image.rgba[(std::size_t{101} * image.width + x) * Image::channels];
    return pixel[0] == 255 && pixel[1] == 200 && pixel[2] == 0;
  };
  int length = 0;
  for (int x = 0; x < image.width; ++x) {
    length = !is_yellow(x) ? length : (length == x ? x + 1 : -1);
  }
  return length;
}

TEST_CASE("a shot is the last frame, whether or not earlier ones were filled") {
  const std::string way = GENERATE("anew", "layer", "read-back", "surface", "surface-read",
                                   "surface-written", "surface-written-and-read", "opengl");
  CAPTURE(way);
  const ProgramProject project("drawing", {way});
  std::string watched;
  for (int tick = 0; tick < 50; ++tick) {
    watched += "wait 1\nsnapshot\n";
  }
  CHECK(project.after("wait 50\nshot end") == project.snapshots(watched).back());
  const Image image = read_png(project / "reports/out/end.png");
  REQUIRE(image.width == 320);
  CHECK(trail_in(image) >= 4 * 50);
  CHECK(trail_in(image) <= 4 * 54);
}

TEST_CASE("a game that reads its pixels is not blamed for those that the monkey skipped") {
  const ProgramProject project("drawing", {"surface-written-and-read"}, "monkey.ticks = 2000\n");
  const SubprocessResult result = project.run({"verify", "--layer", "monkey"});
  INFO(result.out);
  CHECK(result.status == 0);
}

TEST_CASE("a game that paints its own pixels is seen to be in play") {
  const ProgramProject project("drawing", {"buffer"}, "monkey.ticks = 2000\n");
  CHECK(project.run({"verify", "--layer", "monkey"}).status == 0);
  CHECK(project.check("screens").facts.notice.empty());
}

TEST_CASE("a program with SDL built in is played too") {
  const ProgramProject project("built_in");
  project.snapshots("down a\nwait 3\nshot red\n");
  CHECK(read_png(project / "reports/out/red.png").rgba.front() == 255);
}

TEST_CASE("a program has goldens, which name what has moved") {
  const ProgramProject project("drawing", {"texts"});
  const std::vector<std::string> check{"verify", "--layer", "golden"};
  project.write("golden/it/hud.tape", "wait 5\nshot hud\n");
  CHECK(project.run(check).status == 1);
  REQUIRE(project.run({"golden", "approve", "it/hud"}).status == 0);
  CHECK(project.run(check).status == 0);
  project.write("golden/it/hud.tape", "tap d\nwait 4\nshot hud\n");
  CHECK(project.run(check).status == 1);
  CHECK_THAT(project.check("hud").message, Catch::Contains("the drawing changed: shape"));
}

TEST_CASE("picture rules judge a program's texts, unless they scroll") {
  const ProgramProject project("drawing", {"texts"});
  const auto problem_after = [&](const std::string& key) {
    project.write("golden/it/hud.tape", "tap " + key + "\nwait 5\nshot hud\n");
    project.run({"verify", "--layer", "golden"});
    std::string messages;
    for (const CheckResult& check : project.checks()) {
      messages += check.message + "\n";
    }
    return messages;
  };
  CHECK_THAT(problem_after("a"), Catch::Contains(R"("Score 100" overlaps "Lives 3")"));
  CHECK_THAT(problem_after("b"), Catch::Contains("past the right edge"));
  CHECK_THAT(problem_after("c"), !Catch::Contains("edge") && !Catch::Contains("overlaps"));
}

}  // namespace
}  // namespace playproof
