// Parses a stage of --game=NAME. If it is well formed, runs its structure rules and a few ticks.
#include "target.hpp"

namespace playproof {
namespace {

constexpr int ticks_played = 30;

void try_stage(const Game& game, std::string_view bytes) {
  const StageSource source{.name = "fuzzed", .file = "fuzzed", .text = std::string(bytes)};
  const std::unique_ptr<Instance> instance = game.open({.chosen = source, .asked_for = true}, {});
  instance->start(game.default_seed);
  for (const BoundChecks::Rule& rule : instance->checks().rules) {
    Findings findings;
    rule.run(0, findings);
  }
  for (int tick = 0; tick < ticks_played; ++tick) {
    instance->step({});
  }
}

}  // namespace

FuzzTarget make_fuzz_target(const Project& project, const FuzzFlags& flags) {
  return std::bind_front(try_stage, std::cref(project.game(flags.game)));
}

}  // namespace playproof
