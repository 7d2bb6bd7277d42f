#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

SubprocessResult fuzz(const std::string& target, std::vector<std::string> words,
                      const fs::path& folder = source_folder()) {
  words.insert(words.begin(), built_program("fuzz_" + target));
  return run_subprocess({.words = std::move(words), .folder = folder});
}

TEST_CASE("each parser's target takes a good file and random bytes") {
  const auto [target, file] = GENERATE(table<std::string, std::string>({
      {"tape", "golden/candle/blink.tape"},
      {"stage", "games/guardians/stages/night-28.toml"},
      {"settings", "fuzz/seeds/settings/all-keys.toml"},
      {"progress", "fuzz/seeds/progress/two-nights.progress"},
  }));
  const SubprocessResult result = fuzz(target, {"--game=guardians", file, "-runs=100"});
  INFO(result.err);
  CHECK(result.status == 0);
}

TEST_CASE("a game's target turns its input into a tape") {
  const ScratchProject project;
  project.write("bytes", std::string("\1\7\0\1\xFF\xB0\x55\xB1\x99\xFB\x42\0\x40", 13));
  const SubprocessResult tape = fuzz("game", {"--game=aquaris", "--tape=bytes"}, project.path());
  CHECK_THAT(tape.out,
             contains("seed 7\n") && contains("down right\nwait 127\n") && contains("size "));
  CHECK(project.run({"run", "-"}, tape.out).status == 0);
  CHECK(fuzz("game", {"--game=aquaris", "bytes", "-runs=3"}, project.path()).status == 0);
  CHECK(fuzz("game", {"--game=aquarium"}).status == 2);
}

}  // namespace
}  // namespace playproof
