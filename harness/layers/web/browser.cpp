#include "layers/web/browser.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "platform/json.hpp"
#include "platform/subprocess.hpp"
#include "platform/temporary_folder.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::web {
namespace {

constexpr int most_browser_seconds = 120;
constexpr std::string_view answer_mark = "<pre>";

// The page is printed once it has loaded, so all its work must be done by then, compiling too. The
// answer is escaped so that it reads the same as HTML and as JSON.
constexpr const char* asking_page = R"(<!DOCTYPE html><meta charset="utf-8"><body>
<script src="game.js"></script><script src="tapes.js"></script><script>
WebAssembly.instantiate = async (bytes, imports) =>
  ({ instance: new WebAssembly.Instance(new WebAssembly.Module(bytes), imports) });
const engine = document.querySelector("script").playproof.start();
const answerTo = (tape) => engine.then((game) => work(game, tape)).then(String, String);
Promise.all(tapes.map(answerTo)).then((answers) => {
  document.body.replaceChildren(document.createElement("pre"));
  document.body.firstChild.append(JSON.stringify(answers).replace(/[<>&\xa0]/g,
    (sign) => "\\u" + sign.charCodeAt(0).toString(16).padStart(4, "0")));
});
</script>)";

SubprocessResult run_chromium(const fs::path& folder) {
  const char* chosen = std::getenv("PLAYPROOF_CHROMIUM");
  Subprocess chromium{
      .words = {"", "--headless", "--enable-unsafe-swiftshader", "--no-first-run", "--disable-sync",
                "--disable-background-networking", "--disable-component-update",
                "--enable-features=WebAssemblyUnlimitedSyncCompilation",
                "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=profile", "--dump-dom",
                "./page.html"},
      .folder = folder,
      .limit_seconds = most_browser_seconds};
  if (geteuid() == 0) {
    chromium.words.emplace_back("--no-sandbox");
  }
  const WatchdogPause waiting;
  for (const char* name :
       chosen != nullptr ? std::vector{chosen} : std::vector{"chromium", "google-chrome"}) {
    chromium.words[0] = name;
    if (SubprocessResult run = run_if_installed(chromium); run.status != 127) {
      return run;
    }
  }
  throw MachineLacks("there is no Chromium: install chromium, or name one in PLAYPROOF_CHROMIUM");
}

}  // namespace

std::vector<std::string> ask_browser(const fs::path& module, std::string_view work,
                                     const std::vector<std::string>& tapes) {
  const TemporaryFolder scratch;
  const fs::path& folder = scratch.path();
  write_file(folder / "game.js", read_file(module));
  write_file(folder / "tapes.js",
             fmt::format("const work = {};\nconst tapes = {};\n", work, json_text(tapes)));
  write_file(folder / "page.html", asking_page);
  const SubprocessResult run = run_chromium(folder);
  const std::size_t begin = run.out.find(answer_mark);
  if (begin == std::string::npos) {
    const std::string cause =
        fmt::format("the browser gave no answer, and ended with status {}: {}", run.status,
                    abbreviated(trimmed(run.err), 400));
    // The page answers for a game that traps or throws. Only one that hangs keeps it silent.
    if (run.over_limit) {
      throw BadInput(cause);
    }
    throw MachineTrouble(cause);
  }
  return Json::parse(run.out.substr(begin + answer_mark.size(),
                                    run.out.find("</pre>") - begin - answer_mark.size()));
}

}  // namespace playproof::web
