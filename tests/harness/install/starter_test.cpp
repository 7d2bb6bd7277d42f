#include "starter/starter.hpp"

#include "playproof/words.hpp"

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

TEST_CASE("any folder's name gives a game a name that compiles") {
  CHECK(game_name_for("Moon-Hop 2") == "moon_hop_2");
  CHECK(game_name_for("2048") == "my_2048");
  CHECK(game_name_for("class") == "my_class");
  CHECK(game_name_for("달 뛰기") == "my_game");
}

TEST_CASE("new never writes into a folder that holds something") {
  const ScratchProject project;
  project.write("hop/README.md", "mine");
  const SubprocessResult result = project.run({"new", "hop"});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains("hop already exists"));
  CHECK(project.read("hop/README.md") == "mine");
}

TEST_CASE("new --foreign lists an existing game's files, and leaves them as they are") {
  const ScratchProject project;
  project.write("old/CMakeLists.txt", "mine");
  project.write("old/main.c", "int main(void) {}\n");
  project.write("old/src/${starter} \"rules\".c", "void remain(void) {}\n");
  project.write("old/include/rules.h", "");
  project.write("old/build/CMakeCache.txt", "");
  project.write("old/build/probe.c", "");
  CHECK(project.run({"new", "--foreign", "old"}).status == 0);
  CHECK(project.read("old/CMakeLists.txt") == "mine");
  CHECK_THAT(project.read("old/playproof/CMakeLists.txt"),
             contains(R"("../src/\${starter} \"rules\".c")") && contains("\"../include\"") &&
                 !contains("main.c") && !contains("probe.c"));
  CHECK_THAT(project.read("old/playproof/games/old/adapter.cpp"), contains("namespace old"));
  CHECK_THAT(project.run({"new", "--foreign", "old"}).err, contains("playproof already exists"));

  CHECK(project.run({"new", "--foreign", "fresh"}).status == 0);
  CHECK(fs::exists(project / "fresh/games/fresh/adapter.cpp"));
  CHECK_FALSE(fs::exists(project / "fresh/games/fresh/sim"));
}

TEST_CASE("a game that does not meet the concept gets a short error that names what is missing") {
  const SubprocessResult compiler =
      run_subprocess({.words = {COMPILER, "-std=c++20", "-fsyntax-only", "-I",
                                source_folder() / "harness/sdk", "-xc++", "-"},
                      .input = R"(#include "playproof/adapter.hpp"
struct Lazy {
  struct World {};
  using State = playproof::Vec2;
  static constexpr std::string_view name = "lazy";
  static playproof::Controls controls();
  static State init(const World&, std::uint32_t);
};
playproof::Game game() { return playproof::make_game<Lazy>(); }
)"});
  CHECK(compiler.status == 1);
  CHECK_THAT(compiler.err,
             contains("a game needs: static void step(const World&, State&, const Input&)"));
  CHECK_THAT(compiler.err, !contains("static State init"));
  CHECK(split(compiler.err, '\n').size() < 16);
}

}  // namespace
}  // namespace playproof
