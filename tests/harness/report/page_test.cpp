#include "playproof/words.hpp"

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

struct Visit {
  std::string seen;
  std::string errors;

  std::string after(const std::string& label) const {
    const std::size_t first = seen.find(label) + label.size();
    return seen.substr(first, seen.find('\n', first) - first);
  }
};

/// Opens the report from its file in headless Chromium, with drive_page.js at its end.
Visit visit_report(const ScratchProject& project) {
  const std::string driver = read_file(source_folder() / "tests/harness/report/drive_page.js");
  const fs::path page = project.write(
      "reports/out/driven.html",
      project.read("reports/out/index.html") + "<script type=\"module\">" + driver + "</script>");
  const SubprocessResult browser = run_subprocess(
      {.words = {"chromium", "--headless", "--no-sandbox", "--disable-gpu", "--no-first-run",
                 "--disable-background-networking", "--disable-component-update",
                 "--host-resolver-rules=MAP * ~NOTFOUND", "--enable-logging=stderr",
                 "--user-data-dir=" + (project / "browser").string(), "--dump-dom", page.string()},
       .limit_seconds = 60});
  INFO(browser.err);
  REQUIRE(browser.status == 0);
  Visit visit;
  for (const std::string_view line : split(browser.err, '\n')) {
    if (const std::size_t saw = line.find("\"saw "); saw != std::string_view::npos) {
      visit.seen += std::string(line.substr(saw + 5, line.rfind("\", source") - saw - 5)) + "\n";
    } else if (line.find("CONSOLE") != std::string_view::npos) {
      visit.errors += std::string(line) + "\n";
    }
  }
  return visit;
}

TEST_CASE("the page's views switch, and its approve command approves exactly what was ticked") {
  const ScratchProject project("broken_games");
  const std::string scene = "size 160 90\nshot first\nshot \"it's second\"\nshot third\n";
  project.write("golden/healthy/walk.tape", scene);
  project.run({"golden", "approve"});
  project.write("golden/healthy/walk.tape", "tune size 10\n" + scene);
  project.run({"verify", "healthy", "--layer", "structure,golden"});

  const Visit visit = visit_report(project);
  CHECK(visit.errors.empty());
  for (const char* line :
       {"cards: 1", "3 shotsthe drawing changed: walker",
        "clicked slider: panes slider with 2 pictures",
        "clicked blink: panes blink with 2 pictures", "clicked heat: panes heat with 1 pictures",
        "clicked side: panes side with 2 pictures", "pressed 4: panes heat", "zoomed: true",
        "nothing accepted: true", "theme switched: true", "filtered: 2 of 6 checks"}) {
    CHECK_THAT(visit.seen, contains(line));
  }
  const SubprocessResult approval =
      run_subprocess({.words = {"sh", "-c", visit.after("command: ")}, .folder = project.path()});
  CHECK(approval.out == "changed  golden/healthy/it's second.png\n0 new, 1 changed, 0 unchanged\n");
}

TEST_CASE("markup from a game stays text in the page") {
  const ScratchProject project("broken_games");
  CHECK(project.run({"verify", "markup", "--layer", "structure"}).status == 1);
  const Visit visit = visit_report(project);
  CHECK(visit.errors.empty());
  CHECK_THAT(visit.after("first card: "), contains("<script>alert(1)</script>/says-anything"));
  CHECK_THAT(visit.after("first card: "), contains("<img src=x onerror=alert(2)>"));
  CHECK(visit.after("scripts: ") == "3, planted pictures: 0");
}

}  // namespace
}  // namespace playproof
