#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

std::vector<std::string> findings_in(const ScratchProject& project) {
  std::vector<std::string> findings;
  for (const CheckResult& check : project.checks()) {
    findings.push_back(check.name + check.message + check.details +
                       (check.tape.empty() ? "" : read_file(check.tape)));
  }
  return findings;
}

std::string known_entry(const std::string& game, const std::string& signature,
                        const std::string& expires) {
  return "[[known]]\ngame = \"" + game + "\"\nsignature = \"" + signature +
         "\"\nreason = \"being fixed\"\nexpires = " + expires + "\n";
}

TEST_CASE("a finding is shrunk, signed, filmed and reproduced from its tape alone") {
  const ScratchProject project("broken_games");
  CHECK(project.run({"monkey", "faulty", "--ticks", "400k"}).status == 1);
  const CheckResult finding = project.check("invariant/stays-inside");
  CHECK(finding.message == "the walker is at 21 (tick 80)");
  CHECK(finding.facts.as<MonkeyFacts>().finding == Standing::fresh);
  CHECK_THAT(finding.facts.as<MonkeyFacts>().shrunk, contains("to 2 in 80"));
  CHECK(finding.pictures.size() >= 4);
  const std::string tape = read_file(finding.tape);
  CHECK_THAT(tape, contains("finding invariant/stays-inside\n") && contains("checkpoint "));
  CHECK_THAT(project.check("not-finite/x").message, contains("x is"));

  const ScratchProject elsewhere("broken_games");
  elsewhere.write("moved.tape", tape);
  CHECK_THAT(elsewhere.run({"run", "moved.tape"}).out, contains("reproduced"));
}

TEST_CASE("the same seed and ticks give the same findings with one job or two") {
  const ScratchProject project("broken_games");
  project.run({"monkey", "faulty", "--ticks", "200k", "--seed", "5", "--jobs", "1"});
  const std::vector<std::string> alone = findings_in(project);
  project.run({"monkey", "faulty", "--ticks", "200k", "--seed", "5", "--jobs", "2"});
  CHECK(findings_in(project) == alone);
}

TEST_CASE("what is never seen is undecided, unless a witness shows it") {
  const ScratchProject project("broken_games");
  CHECK(project.run({"monkey", "healthy", "--ticks", "40"}).status == 1);
  CHECK(project.check("sometimes/scores").status == Status::undecided);
  CHECK_THAT(project.read("reports/out/healthy/monkey/visited.txt"), contains("score: 0 to 0"));

  project.write("games/healthy/witnesses/flag.tape",
                "game healthy\nstart\ndown right\nwait 130\ntap space\n");
  CHECK(project.run({"monkey", "healthy", "--ticks", "40"}).status == 0);
}

TEST_CASE("a regression is reproduced, fixed or diverged") {
  const ScratchProject project("broken_games");
  project.run({"monkey", "faulty", "--ticks", "100k"});
  const std::string tape = read_file(project.check("stays-inside").tape);
  const auto replay_as = [&](const std::string& game, const std::string& set_up) {
    std::string text = tape;
    text.replace(text.find("game faulty"), 11, "game " + game + set_up);
    project.write("fuzz/corpus/" + game + "/wall.tape", text);
    project.run({"verify", game, "--check", "corpus/wall"});
    return project.check("corpus/wall");
  };
  const CheckResult again = replay_as("faulty", "");
  CHECK(again.status == Status::failed);
  CHECK(again.message.starts_with("reproduced"));
  CHECK(replay_as("healthy", "").message == "fixed");
  const CheckResult diverged = replay_as("healthy", "\ntune speed 0.2");
  CHECK(diverged.message == "diverged at tick 19");
  CHECK_THAT(diverged.facts.notice, contains("--from"));
}

TEST_CASE("a campaign can hunt near a tape") {
  const ScratchProject project("broken_games");
  project.write("near.tape", "game faulty\ntune speed 0.002\nstart\ndown right\nwait 10100\n");
  project.run({"monkey", "faulty", "--from", "near.tape", "--ticks", "100k"});
  CHECK_THAT(read_file(project.check("stays-inside").tape), contains("tune speed 0.002"));
  CHECK_THAT(project.run({"monkey", "healthy", "--from", "near.tape"}).err,
             contains("is a tape of faulty"));
}

TEST_CASE("a known finding is shown without blocking, until it expires or is gone") {
  const std::string gate = "[monkey]\nticks = 60_000\n";
  const ScratchProject probe("broken_games", gate);
  probe.run({"verify", "crashing", "--layer", "monkey"});
  const std::string signature = probe.check("crash").facts.signature;

  const ScratchProject known("broken_games",
                             gate + known_entry("crashing", signature, "2999-01-01"));
  CHECK(known.run({"verify", "crashing", "--layer", "monkey"}).status == 0);
  CHECK(known.check("crash").status == Status::known);

  const ScratchProject expired("broken_games",
                               gate + known_entry("crashing", signature, "2001-01-01"));
  CHECK(expired.run({"verify", "crashing", "--layer", "monkey"}).status == 1);
  CHECK_THAT(expired.check("crash").message, contains("expired on 2001-01-01"));

  const ScratchProject gone("broken_games", known_entry("healthy", "hang", "2999-01-01"));
  CHECK(gone.run({"monkey", "healthy", "--ticks", "60k"}).status == 0);
  CHECK(gone.check("fuzz/hang").facts.as<MonkeyFacts>().finding == Standing::gone);
}

TEST_CASE("a campaign that is killed resumes, and ends as if it had not been") {
  const ScratchProject project("broken_games");
  const std::vector<std::string> words{"monkey", "healthy", "--ticks", "4M", "--jobs", "1"};
  project.run(words);
  const std::vector<std::string> whole = findings_in(project);

  const std::string script =
      R"("$0" "$@" & until [ -e reports/out/healthy/campaign/1.lane ]; do sleep 0.002; done
kill -9 $!; wait)";
  std::vector<std::string> killing{"bash", "-c", script, built_program("broken_games")};
  killing.insert(killing.end(), words.begin(), words.end());
  run_subprocess({.words = killing, .folder = project.path(), .limit_seconds = 30});
  CHECK_THAT(project.read("reports/out/report.json"), contains(R"("passed": false)"));

  CHECK_THAT(project.run(words).err, contains("resuming the campaign"));
  CHECK(findings_in(project) == whole);
  CHECK_FALSE(project.has("reports/out/healthy/campaign"));
}

TEST_CASE("a kept corpus carries what one campaign reached into the next") {
  const ScratchProject project("broken_games");
  CHECK(project.run({"monkey", "healthy", "--ticks", "200k", "--corpus", "kept"}).status == 0);
  CHECK(project.run({"monkey", "healthy", "--ticks", "40", "--corpus", "kept"}).status == 0);
  CHECK(project.check("sometimes/scores").status == Status::passed);
}

TEST_CASE("a campaign's length must make sense") {
  const ScratchProject project("broken_games");
  CHECK_THAT(project.run({"monkey", "healthy", "--for", "10"}).err, contains("with its unit"));
  CHECK_THAT(project.run({"monkey", "healthy", "--for", "1s", "--ticks", "5"}).err,
             contains("not both"));
  CHECK(project.run({"monkey", "healthy", "--ticks", "0"}).status == 2);
}

}  // namespace
}  // namespace playproof
