#include "playproof/words.hpp"

#include "harness/green/unruly_project.hpp"

// Ordinary input is read rightly, and at a fair cost.
namespace playproof {
namespace {

/// What Three Guardians makes of a stage file.
SubprocessResult opened(const std::string& stage) {
  const ScratchProject project;
  project.write("my.toml", stage);
  return project.run({"run", "-"}, "game guardians\nstage my.toml\nstart\nsnapshot\n");
}

std::string with_map(const std::string& rows) {
  return "format = 1\nname = \"Mine\"\nmap = '''\n" + rows + "'''\n";
}

TEST_CASE("rows of spaces are rows of air, trimmed or not") {
  const SubprocessResult dotted = opened(with_map("......\n......\nHFM..E\n######\n"));
  REQUIRE(dotted.status == 0);
  CHECK(opened(with_map("      \n      \nHFM  E\n######\n")).out == dotted.out);
  CHECK(opened(with_map("\n\nHFM  E\n######\n")).out == dotted.out);
  CHECK(opened(with_map("\nHFM..E\n######\n\n")).out == opened(with_map("HFM..E\n######\n")).out);
}

TEST_CASE("a map whose line ends were trimmed gets that cause") {
  CHECK_THAT(opened(with_map("   *\n   =\nHFM     E\n####\n")).err, contains("trimmed"));
}

TEST_CASE("smart quotes and no-break spaces are named, in stages, settings and tapes") {
  CHECK_THAT(opened("format = 1\nname = \u201CMine\u201D\n").err,
             contains(":2:") && contains("smart quotes"));
  CHECK_THAT(opened("format\u00A0= 1\n").err, contains("no-break space"));
  CHECK_THAT(opened(with_map("HFM\u00A0E\n#####\n")).err, contains("no-break space"));
  const UnrulyProject project;
  CHECK_THAT(project.run({"run", "-"}, "save \u201Cmy place\u201D\n").err,
             contains("smart quotes"));
  project.add_settings("[paths]\nout = \u2018out\u2019\n");
  CHECK_THAT(project.run({"verify"}).err, contains("smart quotes"));
}

TEST_CASE("a key of 60,000 dotted parts is refused at a stated limit") {
  const std::string key = join(std::vector<std::string>(60'000, "a"), ".");
  for (const std::string& line : {key + " = 1\n", "[" + key + "]\n"}) {
    CHECK_THAT(opened(line).err, contains("the limit is 200"));
    CHECK_THAT(ScratchProject("playproof", line).run({"list"}).err, contains("the limit is 200"));
  }
}

TEST_CASE("the pipe takes every kind of line end") {
  const UnrulyProject project;
  const std::string plain = project.run({"run", "-", "--json"}, "wait 1\n\nwait 2\n").out;
  CHECK_THAT(plain, contains(R"("line":3,"tick":3)"));
  CHECK(project.run({"run", "-", "--json"}, "wait 1\r\rwait 2\r").out == plain);
  CHECK(project.run({"run", "-", "--json"}, "wait 1\r\n\r\nwait 2\r\n").out == plain);
}

TEST_CASE("a piped line past the limit gets a refusal, and the next line an answer") {
  const SubprocessResult result =
      UnrulyProject().run({"run", "-", "--json"}, std::string(70 * megabyte, 'x') + "\nwait 1\n");
  CHECK(result.status == 2);
  CHECK_THAT(result.out, contains(R"({"ok":false,"line":1,)") && contains("2 MB") &&
                             contains(R"({"ok":true,"line":2,"tick":1})"));
}

TEST_CASE("bookmarks share the input that led to them") {
  std::string tape = "stage yard\nstart\n";
  for (int mark = 0; mark < 5000; ++mark) {
    tape += "tap left\ntap right\nsave at-" + std::to_string(mark) + "\n";
  }
  tape += "load at-2\ndown right\nwait 9\nsave far\nload at-4000\nload far\nwait 30\n";
  const UnrulyProject project;
  project.write("many.tape", tape);
  const SubprocessResult result =
      run_subprocess({.words = {"sh", "-c", "ulimit -d 200000 && \"$0\" witness add many.tape",
                                built_program("unruly_games")},
                      .folder = project.path()});
  INFO(result.err);
  REQUIRE(result.status == 0);
  const std::string witness = project.read("games/unruly/witnesses/yard/end.designer.tape");
  CHECK(std::ranges::count(split(witness, '\n'), "down left") == 3);
}

}  // namespace
}  // namespace playproof
