#include "cli/web_players.hpp"

#include <set>

#include "layers/compare/base_build.hpp"

namespace playproof {

void add_base_players(const std::string& base, const fs::path& program, bool may_build,
                      std::span<const CheckResult> results, ReportedRun& run) {
  std::set<std::string> games;
  for (const CheckResult& result : results) {
    if (result.facts.find<DivergenceFacts>() != nullptr && games.insert(result.game).second) {
      if (const auto file = compare::web_module_of_base(base, program, result.game, may_build)) {
        run.add_player(result.game + ".base", *file);
      }
    }
  }
}

}  // namespace playproof
