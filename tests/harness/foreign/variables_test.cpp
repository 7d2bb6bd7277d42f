#include <nlohmann/json.hpp>

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

class BlindProject : public ScratchProject {
 public:
  explicit BlindProject(const std::string& settings = "")
      : ScratchProject("unsaved_games", settings) {
    use_own_cache();
  }
};

TEST_CASE("a foreign game with no probes has them found, and its goal reached") {
  const BlindProject project;
  const nlohmann::json found =
      nlohmann::json::parse(project.run({"probes", "blind_cave", "--json"}).out);
  std::vector<std::string> places;
  for (const nlohmann::json& probe : found.at("probes")) {
    places.insert(places.end(), probe.at("role") == "position" ? 1 : 0, probe.at("path"));
  }
  CHECK_THAT(places, Catch::VectorContains<std::string>("cave_x") &&
                         Catch::VectorContains<std::string>("cave_y"));
  CHECK(project.run({"reach", "blind_cave"}).status == 0);
  CHECK_THAT(project.run({"verify", "blind_cave", "--web"}).err, contains("in its adapter"));
}

TEST_CASE("a foreign game's variables are read and set by name, and judged by the settings") {
  const BlindProject project("[games.bare_cave.invariants]\nin-the-cave = \"cave_room < 50\"\n");
  const SubprocessResult result =
      project.run({"run", "-"},
                  "game bare_cave\nstart\nsave first\nset cave_x 33\nexpect x == 33\nload first\n"
                  "expect cave_x != 33 and x == cave_x\n");
  INFO(result.err);
  CHECK(result.status == 0);
  CHECK_THAT(project.run({"run", "-"}, "game bare_cave\nstart\nexpect cave_rom == 0\n").err,
             contains(R"(did you mean "cave_room"?)"));

  const BlindProject strict("[games.bare_cave.invariants]\nstill = \"cave_x < 0\"\n");
  CHECK_THAT(strict.run({"run", "-"}, "game bare_cave\nstart\nwait 1\n").err,
             contains("cave_x < 0 is false"));
}

}  // namespace
}  // namespace playproof
