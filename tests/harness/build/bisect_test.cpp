#include <nlohmann/json.hpp>

#include "playproof/words.hpp"

#include "harness/build/user_project.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

TEST_CASE("bisect names the commit that changed a foreign game's play") {
  const UserProject project;
  const auto head = [&] {
    return std::string(trimmed(project.shell({"git", "rev-parse", "HEAD"}).out));
  };
  const std::string good = head();
  UserProject::edit(project.rules_file(), "x += dx", "x += dx + dx");
  project.commit();
  const std::string culprit = head();
  write_file(project.top() / "notes.txt", "Nothing that play reads.");
  project.commit();
  write_file(project / "a.tape", "start\nwait 5\ndown right\nwait 20\n");

  const SubprocessResult result =
      project.run({"bisect", project / "a.tape", "--good", good, "--json", "--quiet"});
  INFO(result.out);
  REQUIRE(result.status == 1);
  const auto found = nlohmann::json::parse(result.out.substr(result.out.find('{')));
  CHECK(found.at("commit") == culprit);
  CHECK(found.at("tick") == 6);
  CHECK(found.at("paths").at(0) == "x");
  CHECK_THAT(found.at("lines").dump(), contains("rules.c:"));
}

}  // namespace
}  // namespace playproof
