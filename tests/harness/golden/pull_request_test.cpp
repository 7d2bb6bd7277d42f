#include "layers/golden/record.hpp"
#include "studio.hpp"

namespace playproof::testing {
namespace {

/// Its report of two changed shots lies in the folder `downloaded`.
class Reviewed : public Studio {
 public:
  Reviewed() {
    write_scene("tune size 12");
    verify();
    fs::rename(*this / "reports/out", *this / "downloaded");
  }

  SubprocessResult approve() const { return run({"golden", "approve", "--from", "downloaded"}); }

  void git(std::vector<std::string> words) const {
    words.insert(words.begin(), {"git", "-c", "user.name=test", "-c", "user.email=test@invalid",
                                 "-c", "commit.gpgsign=false"});
    REQUIRE(run_subprocess({.words = words, .folder = path()}).status == 0);
  }
};

}  // namespace

TEST_CASE("a report's shots are approved though main has changed what they do not depend on") {
  const Reviewed project;
  project.write("games/faulty/sprite.png", "");
  project.write("golden/healthy/other.tape", "shot other\n");
  project.replace_in("golden/healthy/walk.tape", "\n", "\r\n");
  CHECK_THAT(project.approve().out, contains("2 changed"));
}

TEST_CASE("once a shot's own sources have changed, what it draws here decides") {
  const Reviewed project;
  project.write("games/healthy/sprite.png", "");
  project.write_scene("tune size 13");
  CHECK_THAT(project.approve().err, contains("healthy/rest") && contains("shows something else"));
  project.write_scene("tune size 12");
  CHECK_THAT(project.approve().out, contains("2 changed"));
}

TEST_CASE("a shot that the report lacks is named, and nothing is approved") {
  const Reviewed project;
  const std::string before = project.read("golden/healthy/rest.png");
  project.write("golden/healthy/other.tape", "shot other\n");
  const SubprocessResult refused =
      project.run({"golden", "approve", "healthy/rest", "healthy/other", "--from", "downloaded"});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, contains("has no shot for healthy/other"));
  CHECK(project.read("golden/healthy/rest.png") == before);
}

TEST_CASE("a review leaves out the goldens that main has approved since the change began") {
  const Reviewed project;
  project.git({"init", "--initial-branch", "main"});
  project.git({"add", "golden"});
  project.git({"commit", "-m", "first"});
  project.git({"branch", "change"});
  project.run({"golden", "approve", "healthy/rest"});
  project.git({"commit", "-am", "theirs"});
  project.git({"checkout", "change"});
  project.run({"golden", "approve", "healthy/stride"});
  CHECK_THAT(project.run({"golden", "review", "--base", "main"}).out,
             contains("healthy/stride") && !contains("healthy/rest"));
}

TEST_CASE("a record that names AVX-512 is of the same renderer as one that does not") {
  const Studio studio;
  const RendererFingerprint renderer =
      parse_record(studio.read("golden/healthy/rest.json"), "").renderer;
  REQUIRE_THAT(renderer.cpu, !contains("avx512"));
  if (renderer.cpu.ends_with("fma, 256 bits")) {
    studio.replace_in("golden/healthy/rest.json", "fma,", "fma avx512f avx512vl,");
    RendererFingerprint stored = renderer;
    stored.cpu.insert(stored.cpu.find(','), " avx512f avx512vl");
    studio.write("playproof.toml", "[golden]\nreference = \"" + id_of(stored) + "\"\n");
  }
  CHECK(studio.verify() == 0);
  CHECK(studio.check("rest").facts.as<MatchingShotFacts>().tolerance == Tolerance::exact);
}

}  // namespace playproof::testing
