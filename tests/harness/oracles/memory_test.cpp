// The check `memory` and the cost in `compare`, on a program whose Makefile heeds no flags.
#include "sloppy_project.hpp"

namespace playproof {
namespace {

class Misuses : public ScratchProject {
 public:
  explicit Misuses(const std::string& flags = "-s") {
    use_own_cache();
    turn_on_only("memory");
    for (const char* file : {"board.hpp", "sloppy/arcade.hpp", "sloppy/misuses.cpp"}) {
      write(file, read_file(source_folder() / "tests/programs" / file));
    }
    write("Makefile", "game: game.o\n\t/usr/bin/g++ " + flags +
                          " -o game game.o -lSDL2 -lSDL2_ttf\n"
                          "game.o: sloppy/misuses.cpp\n\t/usr/bin/g++ -std=c++20 " +
                          flags + " -I/usr/include/SDL2 -c -o game.o $<\n");
  }

  int verify(const std::string& way, const std::string& more = "build = 'make'\n") const {
    write("playproof.toml",
          "[games.it]\nprogram = 'game'\narguments = ['" + way +
              "']\nkeys = ['left', 'right', 'space', 'r']\nmonkey.ticks = 6000\n" + more);
    return run({"verify", "--deep", "--layer", "monkey"}).status;
  }
};

TEST_CASE("a program is built with sanitizers, and a finding says what happened and where") {
  const Misuses project;
  for (const auto& [way, signature, words] : std::vector<std::array<std::string, 3>>{
           {"overrun", "memory/heap-buffer-overflow/count_coin/",
            "read 4 bytes, 0 bytes past the end of a block of 12"},
           {"freed", "memory/heap-use-after-free/fade_spark/", "that it had freed"},
           {"overflow", "memory/signed-integer-overflow/add_bonus/", "2147483646"},
           {"index", "memory/out-of-range/look_up_shot/", "used an item"}}) {
    INFO(way);
    CHECK(project.verify(way) == 1);
    const CheckResult finding = finding_in(project, signature);
    CHECK_THAT(finding.message, contains(" at sloppy/misuses.cpp:") && contains(words));
    CHECK(project.check("fuzz").status == Status::passed);
  }
  CHECK(project.read("game").find("__asan_init") == std::string::npos);
  for (const char* way : {"last", "reused", "wrapping"}) {
    INFO(way);
    CHECK(project.verify(way) == 0);
    check_passes(project, "memory");
  }
}

TEST_CASE("a program's own sanitizer gives the monkey the same finding, once") {
  const Misuses project("-g -fsanitize=address");
  CHECK(project.verify("freed") == 1);
  CHECK(finding_in(project, "memory/heap-use-after-free/fade_spark/").name.starts_with("fuzz/"));
  CHECK(results_of_check(project, "memory").empty());
}

TEST_CASE("a build that fails with sanitizers skips the check, with its error") {
  const Misuses project;
  project.write("sloppy/misuses.cpp",
                "#ifdef __SANITIZE_ADDRESS__\n#error not like this\n#endif\n" +
                    project.read("sloppy/misuses.cpp"));
  CHECK(project.verify("overrun") == 0);
  CHECK(project.check("memory").status == Status::skipped);
  CHECK_THAT(project.check("memory").details, contains("not like this"));
}

TEST_CASE("compare says when the same play takes clearly more work or memory") {
  const Misuses project("-g");
  project.verify("last", "build = 'make'\nmonkey.without = ['memory']\n");
  fs::copy_file(project.path() / "game", project.path() / "old-game");
  const auto compare = [&] {
    return project.run({"compare", "--against", "./old-game", "--ticks", "2k"}).out;
  };
  CHECK_THAT(compare(), !contains("takes more"));
  std::string source = project.read("sloppy/misuses.cpp");
  project.write("sloppy/misuses.cpp",
                source.insert(source.find("  return game.run()"),
                              "game.on_frame = [] { static const std::vector<char> big(9 << 20); "
                              "for (int i = 0; i < 50000; ++i) { sink = big[i]; } };\n"));
  CHECK_THAT(compare(), contains("The same play takes more work") &&
                            contains("The same play takes more memory"));
}

}  // namespace
}  // namespace playproof
