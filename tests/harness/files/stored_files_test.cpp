#include <fcntl.h>
#include <sys/file.h>

#include "harness/support/program.hpp"
#include "platform/descriptor.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

constexpr const char* own_route = "game healthy\nstart\ndown right\nwait 3\n";
constexpr const char* stored_route = "games/healthy/witnesses/flag.tape";

TEST_CASE("pruning removes goldens, and no picture or notes of the user's") {
  const ScratchProject project("broken_games");
  project.write("golden/healthy/a.tape", "size 160 90\nshot old\n");
  project.run({"golden", "approve"});
  fs::create_directory(project / "archive");
  fs::copy(project / "golden/healthy/old.png", project / "archive");
  fs::create_symlink(project / "archive", project / "golden/healthy/linked");
  project.write("golden/healthy/a.tape", "size 160 90\nshot new\n");
  project.write("golden/healthy/sketch.png", "a sketch");
  project.write("golden/healthy/notes.json", "{}");
  CHECK_THAT(project.run({"golden", "prune"}).out,
             contains("removed golden/healthy/old.png") &&
                 contains("kept golden/healthy/sketch.png: playproof did not write it"));
  CHECK_FALSE(project.has("golden/healthy/old.json"));
  CHECK(project.has("golden/healthy/sketch.png"));
  CHECK(project.has("golden/healthy/notes.json"));
  CHECK(project.has("archive/old.png"));
}

TEST_CASE("approving replaces a damaged golden, and no file of the user's") {
  const ScratchProject project("broken_games");
  const std::string file = GENERATE("golden/healthy/a.png", "golden/healthy/a.json");
  project.write("golden/healthy/a.tape", "size 160 90\nshot a\n");
  project.write(file, "mine");
  const SubprocessResult refused = project.run({"golden", "approve"});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, contains("playproof did not write " + file));
  CHECK(project.read(file) == "mine");

  fs::remove(project / file);
  project.run({"golden", "approve"});
  const std::string whole = project.read(file);
  project.write(file, whole.substr(0, 10));
  CHECK(project.run({"golden", "approve"}).status == 0);
  CHECK(project.read(file) == whole);
}

TEST_CASE("witness update drops a search's orphan, and no tape that someone wrote") {
  const ScratchProject project("broken_games");
  project.run({"reach", "healthy", "--save"});
  fs::rename(project / stored_route, project / "games/healthy/witnesses/gone.tape");
  project.write("games/healthy/witnesses/idea.tape", own_route);
  CHECK_THAT(project.run({"witness", "update"}).out,
             contains("dropped games/healthy/witnesses/gone.tape") &&
                 contains("kept games/healthy/witnesses/idea.tape"));
  CHECK(project.read("games/healthy/witnesses/idea.tape") == own_route);
}

TEST_CASE("a route that was found does not destroy one that someone wrote") {
  const ScratchProject project("broken_games");
  const auto command = GENERATE(std::vector<std::string>{"witness", "update"},
                                std::vector<std::string>{"reach", "healthy", "--save"});
  project.write(stored_route, own_route);
  project.run({"verify", "healthy", "--layer", "reach"});
  CHECK_THAT(project.run(command).err, contains("kept as games/healthy/witnesses/flag.tape~"));
  CHECK_THAT(project.read(stored_route), contains("# Reaches flag."));

  project.write(stored_route, "game healthy\nstart\n");
  CHECK(project.run(command).status != 0);
  CHECK(project.read(stored_route) == "game healthy\nstart\n");
  CHECK(project.read(std::string(stored_route) + "~") == own_route);
  CHECK(project.run({"verify", "healthy", "--layer", "structure"}).status == 0);
}

TEST_CASE("a campaign replaces the tapes that it kept, unless they were edited") {
  const ScratchProject project("broken_games");
  const auto count_after_campaign = [&](const std::string& seed) {
    project.run(
        {"monkey", "healthy", "--ticks", "200k", "--untraced", "--seed", seed, "--corpus", "kept"});
    return all_files_below(project / "kept").size();
  };
  // Eight for each of four lanes.
  constexpr std::size_t most = 32;
  REQUIRE(count_after_campaign("1") > most / 2);
  const fs::path tape = all_files_below(project / "kept").front();
  const std::string edited = read_file(tape) + "# mine\n";
  write_file(tape, edited);
  CHECK(count_after_campaign("2") == most + 1);
  CHECK(count_after_campaign("3") == most + 1);
  CHECK(read_file(tape) == edited);
}

TEST_CASE("a command that is killed as it writes leaves no draft for good") {
  const ScratchProject project("broken_games");
  project.run({"verify", "healthy", "--layer", "reach"});
  // The kernel kills a process at its first write past this limit.
  const SubprocessResult killed = run_subprocess(
      {.words = {"bash", "-c",
                 "set -o pipefail; (ulimit -c 0 -f 0; \"$0\" witness update) 2>&1 | cat",
                 built_program("broken_games")},
       .folder = project.path()});
  CHECK(killed.status != 0);
  CHECK_FALSE(project.has(stored_route));
  CHECK(project.run({"witness", "update"}).status == 0);
  CHECK(all_files_below(project / "games") == std::vector{project / stored_route});
}

TEST_CASE("a draft is removed once nobody is writing it") {
  const ScratchProject project("broken_games");
  const auto command = GENERATE(std::vector<std::string>{"witness", "update"},
                                std::vector<std::string>{"keep", "--old", "missing.tape"},
                                std::vector<std::string>{"golden", "prune"},
                                std::vector<std::string>{"verify", "healthy", "--layer", "reach"});
  const fs::path busy = project.write("fuzz/corpus/healthy/.playproof-2.part", "half");
  const Descriptor writer(open(busy.c_str(), O_WRONLY | O_CLOEXEC));
  REQUIRE(flock(writer.number(), LOCK_EX) == 0);
  const fs::path users = project.write("fuzz/corpus/healthy/.playproof-notes.part", "mine");
  const fs::path abandoned = project.write("fuzz/corpus/healthy/.playproof-1.part", "half");
  project.run(command);
  CHECK_FALSE(fs::exists(abandoned));
  CHECK(fs::exists(busy));
  CHECK(fs::exists(users));
}

}  // namespace
}  // namespace playproof
