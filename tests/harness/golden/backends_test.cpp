#include "studio.hpp"

namespace playproof {
namespace {

TEST_CASE("the same goldens pass exactly through OSMesa and through EGL") {
  const ScratchProject project;
  project.copy_from_source("golden/candle/lean.tape");
  const auto through = [&](const std::string& gl, std::vector<std::string> words) {
    words.insert(words.begin(), built_program("playproof"));
    return run_subprocess(
               {.words = words, .folder = project.path(), .environment = {{"PLAYPROOF_GL", gl}}})
        .status;
  };
  REQUIRE(through("osmesa", {"golden", "approve"}) == 0);
  CHECK(through("egl", {"verify", "candle", "--layer", "golden"}) == 0);
  CHECK(project.check("lean").facts.as<MatchingShotFacts>().tolerance != Tolerance::drift);
}

}  // namespace
}  // namespace playproof
