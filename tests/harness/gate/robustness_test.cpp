#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

#if defined(__SANITIZE_ADDRESS__)
/// ASan reserves far more address space than any useful limit.
constexpr std::string_view small_memory = "true";
#else
constexpr std::string_view small_memory = "ulimit -v 300000";
#endif

/// Runs a shell script in the project, with the program as $0.
SubprocessResult script_in(const ScratchProject& project, const std::string& program,
                           const std::string& script) {
  return run_subprocess({.words = {"bash", "-c", script, built_program(program)},
                         .folder = project.path(),
                         .limit_seconds = 60});
}

TEST_CASE("each limit is refused by name in little memory") {
  const auto [script, limit] = GENERATE(table<std::string, std::string>({
      {R"(truncate -s 5G a.tape; "$0" run a.tape)", "64 MB"},
      {R"(printf 'game candle\nwait 60000000\nwait 60000000\n' >a.tape; "$0" run a.tape)",
       "100 M ticks"},
      {R"(printf 'game candle\nsize 16385 9\n' | "$0" run -)", "16384"},
      {R"(printf 'game candle\nsize 12000 12000\n' | "$0" run -)", "100 M pixels"},
      {R"(truncate -s 5G a.toml; "$0" reach guardians --stage a.toml)", "1 MB"},
      {R"(printf 'format = 1\nname = "a"\nmap = "HFME%0253d"\n' 0 | tr 0 . >a.toml; "$0" reach guardians --stage a.toml)",
       "256"},
      {R"(printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x4e\x20\0\0\x4e\x20\x08\x06\0\0\0\xe3\x70\x46\x39' >a.png; "$0" diff a.png a.png)",
       "16384"},
  }));
  const SubprocessResult result =
      script_in(ScratchProject(), "playproof", std::string(small_memory) + "; " + script);
  INFO(script);
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains(limit));
}

TEST_CASE("a stopped gate leaves no worker behind, and no report that says passed") {
  const std::string signal = GENERATE("INT", "KILL");
  const ScratchProject project("broken_games", "[monkey]\nticks = 1_000_000_000\n");
  REQUIRE(project.run({"verify", "healthy", "--layer", "structure"}).status == 0);
  const SubprocessResult result = script_in(project, "broken_games", R"sh(set -m
"$0" verify healthy --layer monkey & gate=$!
until [ "$(pgrep -c -g $gate)" -ge 3 ] && grep -qs '"finished": false' reports/out/report.json; do sleep 0.01; done
kill -)sh" + signal + R"sh( $gate; wait
for try in $(seq 500); do pgrep -g $gate -r D,R,S >/dev/null || exit 0; sleep 0.01; done; exit 1)sh");
  CHECK(result.status == 0);
  CHECK_THAT(project.read("reports/out/report.json"), contains(R"("passed": false)"));
  CHECK_THAT(project.read("reports/out/summary.md"), contains("did not finish"));
}

TEST_CASE("with no room to write, stored files stay whole and no report says passed") {
  const ScratchProject project("broken_games");
  project.write("golden/healthy/a.tape", "size 160 90\nshot a\n");
  project.run({"golden", "approve"});
  project.run({"reach", "healthy", "--save"});
  REQUIRE(project.run({"verify", "healthy", "--layer", "golden"}).status == 0);
  const auto stored = [&] {
    return project.read("golden/healthy/a.png") + project.read("games/healthy/witnesses/flag.tape");
  };
  const std::string before = stored();
  project.write("golden/healthy/a.tape", "size 320 90\nshot a\n");

  const std::string command =
      GENERATE("golden approve", "reach healthy --fresh --save", "verify healthy");
  // A limit on the size of files fails a write just as a full disk does.
  const SubprocessResult result =
      script_in(project, "broken_games",
                "set -o pipefail; (trap '' XFSZ; ulimit -f 0; \"$0\" " + command + ") 2>&1 | cat");
  CHECK(result.status != 0);
  CHECK_THAT(result.out, contains("File too large"));
  CHECK(stored() == before);
  CHECK(project.has("reports/out/report.json") == !command.starts_with("verify"));
  CHECK(std::distance(fs::directory_iterator(project / "golden/healthy"), {}) == 3);
}

TEST_CASE("two runs at once do not harm each other") {
  const ScratchProject project("broken_games", "[monkey]\nticks = 100_000\n");
  const SubprocessResult result =
      script_in(project, "broken_games",
                R"("$0" verify healthy & first=$!; "$0" verify healthy && wait $first)");
  CHECK(result.status == 0);
  CHECK(project.check("fuzz").status == Status::passed);
}

TEST_CASE("results depend on neither locale, time zone nor working folder") {
  const ScratchProject project("broken_games");
  project.write("deep/er/a.tape",
                "game healthy\ndown right\nwait 0.125s\nexpect x == 3.75\nsnapshot\n");
  const SubprocessResult plain =
      script_in(project, "broken_games", R"(LC_ALL=C TZ=UTC "$0" run deep/er/a.tape)");
  const SubprocessResult odd = script_in(
      project, "broken_games",
      R"(localedef -i de_DE -f UTF-8 "$PWD/de" && export LOCPATH=$PWD && cd deep/er && LC_ALL=de TZ=Asia/Seoul "$0" run a.tape)");
  CHECK_THAT(plain.out, contains(R"("x":3.75)"));
  CHECK(odd.out == plain.out);
}

}  // namespace
}  // namespace playproof
