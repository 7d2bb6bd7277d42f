#include "harness/support/program.hpp"
#include "report/report.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

Report report_saying(const std::string& text) {
  return {
      .command = "verify",
      .finished = true,
      .checks = {{.game = "a", .name = text, .message = text, .happened = text, .details = text},
                 {.game = "a", .layer = "reach", .name = "b", .status = Status::undecided},
                 {.game = "a", .layer = "monkey", .name = "c", .status = Status::known},
                 {.game = "a", .layer = "golden", .name = "d", .status = Status::passed}}};
}

std::string xpath(const fs::path& file, const std::string& query) {
  const SubprocessResult result =
      run_subprocess({.words = {"xmllint", "--xpath", query, file.string()}});
  INFO(result.err);
  REQUIRE(result.status == 0);
  return result.out;
}

TEST_CASE("junit.xml is valid whatever bytes a message holds") {
  std::string bytes = "]]> \xEF\xBF\xBE \xED\xA0\x80 \xF4\x90\x80\x80 ";
  for (int byte = 0; byte < 256; ++byte) {
    bytes += static_cast<char>(byte);
  }
  const ScratchFolder folder;
  write_report(report_saying(bytes), folder.path());
  CHECK(xpath(folder / "junit.xml", "count(//testcase)") == "4\n");
  CHECK(xpath(folder / "junit.xml", "count(//testcase[failure or error])") == "2\n");
  CHECK(read_report(folder.path()).checks.size() == 4);
}

TEST_CASE("summary.md keeps text as text, and fits a pull request's comment") {
  const ScratchFolder folder;
  Report report = report_saying("<b>|*x* @someone ```");
  write_report(report, folder.path());
  const std::string summary = folder.read("summary.md");
  CHECK(summary.starts_with("## ❌ playproof failed"));
  CHECK_THAT(summary.substr(0, summary.find("````")), !contains("<b>") && !contains("*x*"));

  report.checks.resize(5000, report_saying(std::string(3000, 'x')).checks[0]);
  write_report(report, folder.path());
  CHECK(folder.read("summary.md").size() < 65'536);
  CHECK_THAT(folder.read("summary.md"), contains("more in index.html"));
}

TEST_CASE("a report carries its files with it, and may name none outside itself") {
  const ScratchFolder folder;
  Report report = report_saying("a");
  report.checks[0].tape = folder.write("elsewhere/a.tape", "wait 7\n").string();
  write_report(report, folder / "out");
  fs::remove_all(folder / "elsewhere");
  fs::rename(folder / "out", folder / "moved");
  CHECK(read_file(read_report(folder / "moved").checks[0].tape) == "wait 7\n");

  std::string json = folder.read("moved/report.json");
  folder.write("moved/report.json", json.replace(json.find("copies/"), 7, "../"));
  CHECK_THROWS_WITH(read_report(folder / "moved"), contains("outside the report's folder"));
}

}  // namespace
}  // namespace playproof
