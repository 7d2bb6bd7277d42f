#include "../walker.hpp"

namespace markup {
namespace {

/// Its stage's name and its rule's message would be markup in a careless report.
struct Markup : walker::Walker {
  static constexpr std::string_view name = "markup";

  static std::vector<std::string> stage_names() { return {"<script>alert(1)</script>"}; }

  static void declare_checks(playproof::Checks<World, State>& checks) {
    checks.rule("says-anything", [](const World&, playproof::Findings& findings) {
      findings.add("</script><img src=x onerror=alert(2)> ]]> & | ``` \x01 \xFF\xC0 end");
    });
  }
};

}  // namespace

playproof::Game game() {
  return playproof::make_game<Markup>();
}

}  // namespace markup
