// The gate, compare and bisect on a game with a Makefile, from its settings alone.
#include "playproof/words.hpp"

#include "program_project.hpp"

namespace playproof {
namespace {

/// tests/programs/hop, in a repository of its own.
class Hop : public ScratchProject {
 public:
  Hop() {
    use_own_cache();
    for (const char* file : {"Makefile", "hop.c", "world.c", "world.h", "playproof.toml"}) {
      write(file, read_file(source_folder() / "tests/programs/hop" / file));
    }
    write(".gitignore", "hop\n*.o\nreports\n");
    shell("git init --quiet");
    commit();
  }

  std::string shell(const std::string& line) const {
    const SubprocessResult result = run_subprocess({.words = {"sh", "-c", line}, .folder = path()});
    INFO(result.err);
    REQUIRE(result.status == 0);
    return std::string(trimmed(result.out));
  }
  std::string commit() const {
    return shell(
        "git add --all && git -c user.name=test -c user.email=test@invalid -c commit.gpgsign=false "
        "commit --quiet --message change && git rev-parse HEAD");
  }
  void edit(const std::string& file, const std::string& from, const std::string& to) const {
    std::string text = read(file);
    REQUIRE_THAT(text, contains(from));
    write(file, text.replace(text.find(from), from.size(), to));
  }
  SubprocessResult compare() const {
    return run({"compare", "--against", "HEAD", "--ticks", "20k", "--first"});
  }
};

const std::string a_jump = "game hop\nwait 2\ntap enter\nwait 20\ndown z\nwait 30\n";

TEST_CASE("the probes of a program are found, and its gate passes from settings alone") {
  const Hop hop;
  const nlohmann::json found = nlohmann::json::parse(hop.run({"probes", "hop", "--json"}).out);
  std::map<std::string, std::string> roles;
  for (const nlohmann::json& probe : found.at("probes")) {
    roles[probe.at("path")] = probe.at("role");
  }
  CHECK(roles["hero->x"] == "position");
  CHECK(roles["hero->y"] == "position");
  CHECK(roles["hero->vy"] == "speed");
  CHECK(roles["hero->lives"] == "lives");
  CHECK_FALSE(roles.contains("frames"));

  hop.write("playproof.toml", hop.read("playproof.toml") + hop.run({"probes", "hop"}).out);
  hop.edit("playproof.toml", "build =", "monkey.ticks = 20_000\nbuild =");
  hop.write("hop.c", hop.read("hop.c") + "\nvoid never_called(void) {\n  frames = 9;\n}\n");
  const SubprocessResult gate = hop.run({"verify"});
  INFO(gate.out << gate.err);
  CHECK(gate.status == 0);
  CHECK(hop.check("out").status == Status::passed);
  CHECK_THAT(hop.check("coverage").details,
             contains("functions never run:\nnever_called\n") && contains("move_hero"));
}

TEST_CASE("compare names the variable and the line, even one that ran before its effect") {
  const Hop hop;
  hop.edit("world.h", "JUMP_SPEED 5.0F", "JUMP_SPEED 3.0F");
  const SubprocessResult lower = hop.compare();
  CHECK(lower.status == 1);
  CHECK_THAT(lower.out, contains("hop: differs") && contains("hero->vy") && contains("world.h:8"));

  hop.shell("git checkout --quiet world.h");
  hop.edit("world.c", "grace = COYOTE_TICKS", "grace = COYOTE_TICKS - 4");
  CHECK_THAT(hop.compare().out, contains("hop: differs") && contains("world.c:46"));
}

TEST_CASE("a refactoring of a program is the same, and a line that never ran is undecided") {
  const Hop hop;
  hop.edit("world.h", "  float x, y, vx, vy;\n  int lives;\n",
           "  int lives;\n  float x, y, vx, vy;\n");
  const SubprocessResult moved = hop.compare();
  CHECK(moved.status == 0);
  CHECK_THAT(moved.out, contains("hop: same"));

  hop.edit("hop.c", "      return 0;", "      return frames++ == 7;");
  const SubprocessResult unrun = hop.compare();
  CHECK(unrun.status == 1);
  CHECK_THAT(unrun.out, contains("hop: undecided") && contains("hop.c:35"));
}

TEST_CASE("a stale program is never judged") {
  const Hop hop;
  hop.write("a.tape", a_jump + "expect hero->y < 80\n");
  CHECK(hop.run({"run", "a.tape"}).status == 0);
  // The Makefile does not know of the header.
  hop.edit("world.h", "JUMP_SPEED 5.0F", "JUMP_SPEED 1.0F");
  CHECK(hop.run({"run", "a.tape"}).status == 1);

  hop.edit("playproof.toml", "build = \"make\"\n", "");
  hop.edit("world.h", "JUMP_SPEED 1.0F", "JUMP_SPEED 2.0F");
  const SubprocessResult stale = hop.run({"verify"});
  CHECK(stale.status == 2);
  CHECK_THAT(stale.err, contains("is stale: world.h has changed"));
}

TEST_CASE("a variable that is optimised away is refused") {
  const Hop hop;
  hop.edit("hop.c", "static unsigned frames;", "static unsigned frames;\nstatic int unused;");
  const SubprocessResult result =
      hop.run({"run", hop.write("a.tape", a_jump + "expect unused == 0\n")});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains("optimised away"));
}

TEST_CASE("a recorded tape is kept as a guide") {
  const Hop hop;
  CHECK(hop.run({"witness", "add", hop.write("jump.tape", a_jump)}).status != 0);
  CHECK(hop.run({"witness", "add", "jump.tape", "--guide"}).status == 0);
  CHECK_THAT(hop.shell("cat fuzz/corpus/hop/guides/*.tape"), contains("down z"));
}

TEST_CASE("bisect names the commit, skips one that does not build, and leaves the working tree") {
  const Hop hop;
  const std::string good = hop.shell("git rev-parse HEAD");
  hop.write("world.c", hop.read("world.c") + "not C\n");
  const std::string broken = hop.commit();
  hop.edit("world.c", "not C\n", "");
  hop.commit();
  hop.edit("world.h", "JUMP_SPEED 5.0F", "JUMP_SPEED 3.0F");
  const std::string culprit = hop.commit();
  hop.write("world.c", hop.read("world.c") + "not C again\n");
  const std::string tip = hop.commit();
  hop.edit("world.c", "not C again\n", "");
  hop.write("a.tape", a_jump);

  const std::string before = hop.shell("git status --porcelain --ignored ':!reports'; git diff");
  const SubprocessResult result = hop.run({"bisect", "a.tape", "--good", good, "--json"});
  INFO(result.err);
  CHECK(result.status == 1);
  const nlohmann::json found = nlohmann::json::parse(result.out);
  CHECK(found.at("commit") == culprit);
  CHECK(found.at("tick") == 24);
  CHECK_THAT(found.at("paths").dump(), contains("hero->vy"));
  CHECK_THAT(found.at("lines").dump(), contains("world.h:8"));
  CHECK_THAT(found.at("skipped").dump(), contains(tip));
  CHECK(hop.shell("git status --porcelain --ignored ':!reports'; git diff") == before);

  CHECK_THAT(hop.read("reports/out/bisect/summary.md"), contains(culprit.substr(0, 12)));
  CHECK_THAT(hop.read("reports/out/bisect/hop/behaviour/patch.json"),
             contains("JUMP_SPEED 3.0F\",true"));

  CHECK(hop.run({"bisect", "a.tape", "--good", good, "--bad", culprit + "^"}).status == 0);
  CHECK_THAT(hop.run({"bisect", "a.tape", "--good", broken}).err, contains("does not build"));
  hop.write("a.tape", a_jump + "expect level == 5\n");
  CHECK(hop.run({"bisect", "a.tape", "--good", good}).status == 2);
}

}  // namespace
}  // namespace playproof
