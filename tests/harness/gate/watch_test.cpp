#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

/// Makes each edit, a shell command, once the watching gate has come to rest after the last.
SubprocessResult watch_through(const ScratchProject& project, const std::vector<std::string>& edits,
                               const std::string& program = "broken_games",
                               const std::string& layers = "structure,golden") {
  const std::string script = R"sh(
"$0" verify healthy --watch --layer "$LAYERS" 2>log & gate=$!
trap 'kill $gate; cat log >&2' EXIT
rests=0
await() { rests=$((rests + 1)); until [ "$(grep -c '^watching' log)" -ge $rests ]; do kill -0 $gate || exit 9; sleep 0.02; done; }
await
for edit in "$@"; do eval "$edit"; await; done)sh";
  std::vector<std::string> words{"bash", "-c", script, built_program(program)};
  words.insert(words.end(), edits.begin(), edits.end());
  project.write("log", "");
  return run_subprocess({.words = words,
                         .folder = project.path(),
                         .environment = {{"LAYERS", layers}},
                         .limit_seconds = 30});
}

TEST_CASE("a watching gate checks again only what depends on a saved file") {
  const ScratchProject project("broken_games");
  project.write("golden/healthy/near.tape", "size 160 90\nshot near\n");
  project.write("golden/healthy/far.tape", "size 160 90\nshot far\n");
  project.run({"golden", "approve"});

  const SubprocessResult watch = watch_through(
      project, {"sed -i '1i tune size 12' golden/healthy/far.tape", "rm golden/healthy/near.png"});
  CHECK(watch.status == 0);
  CHECK_THAT(watch.err, contains("far.tape changed: running 2 jobs again"));
  CHECK_THAT(watch.err, contains("near.png changed: running 2 jobs again"));
  CHECK_THAT(watch.out, contains("PASSED: 5 passed") && contains("4 passed, 1 failed") &&
                            contains("3 passed, 2 failed"));
  CHECK(fs::exists(project.check("far").pictures.at(0).file));
}

TEST_CASE("a watching gate follows the files that any layer says it reads") {
  const ScratchProject project("toy_layer");
  project.write("notes/healthy.txt", "");
  const SubprocessResult watch =
      watch_through(project, {"echo walks >notes/healthy.txt"}, "toy_layer", "structure,notes");
  CHECK_THAT(watch.err, contains("healthy.txt changed: running 1 job again"));
  CHECK_THAT(watch.out, contains("2 passed, 1 failed") && contains("PASSED: 3 passed"));
}

TEST_CASE("a watching gate outlives bad settings, and takes up good ones") {
  const ScratchProject project("broken_games");
  project.write("golden/healthy/near.tape", "size 160 90\nshot near\n");
  project.run({"golden", "approve"});
  const SubprocessResult watch =
      watch_through(project, {"echo 'tiks = 1' >playproof.toml",
                              R"(printf '[golden]\ntolerance = "drift"\n' >playproof.toml)"});
  CHECK(watch.status == 0);
  CHECK_THAT(watch.err, contains("unknown key \"tiks\""));
  CHECK(project.check("near").facts.as<MatchingShotFacts>().tolerance == Tolerance::drift);
}

}  // namespace
}  // namespace playproof
