#include "cli/main.hpp"

#include "games_of_broken_games.hpp"
#include "layers/table.hpp"

namespace playproof {
namespace {

/// Each game's note must not be blank.
std::vector<Job> plan_notes(const GamePlan& plan) {
  const fs::path file = plan.project.root() / "notes" / (plan.game().name + ".txt");
  const auto check = [file] {
    return std::vector{read_file(file).empty() ? CheckResult{.message = "the note is blank"}
                                               : CheckResult{.status = Status::passed}};
  };
  return {{.name = "is-written", .run = check, .reads = {{file}}}};
}

}  // namespace
}  // namespace playproof

int main(int argc, char** argv) {
  std::vector layers(playproof::standard_layers().begin(), playproof::standard_layers().end());
  layers.push_back({.name = "notes", .plan = playproof::plan_notes});
  return playproof::run_command_line(argc, argv, games_of_broken_games, layers);
}
