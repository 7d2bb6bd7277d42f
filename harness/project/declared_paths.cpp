#include "project/declared_paths.hpp"

#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"

#include "core/expectation.hpp"
#include "core/session.hpp"
#include "inspect/variable_path.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

/// Only the frames of a game that runs can tell this of a local.
void insist_on_readable(const Instance& game, const Declarations& declared) {
  const auto refuse = [](const Declarations::Entry& entry, const std::string& obstacle) {
    if (!obstacle.empty() && !obstacle.ends_with(not_running_words)) {
      throw BadInput(entry.place, fmt::format("{}: {}", entry.name, obstacle));
    }
  };
  for (const auto* entries :
       {&declared.lost, &declared.goals, &declared.forbidden, &declared.invariants}) {
    for (const Declarations::Entry& entry : *entries) {
      refuse(entry, Expectation(game, parse_condition(entry.text), false).obstacle(game));
    }
  }
  for (const Declarations::Entry& entry : declared.probes) {
    const Reading reading = game.variables()->find(entry.name)->read();
    refuse(entry, reading.kind == Reading::Kind::unreadable ? reading.text : "");
  }
}

}  // namespace

void insist_on_declared_paths(const Project& project) {
  for (const GameEntry& entry : project.games()) {
    if (!entry.inspection || entry.inspection->declared.empty()) {
      continue;
    }
    const auto check = [&]() -> std::string {
      entry.inspection->find_probes = nullptr;
      try {
        Session session(project, {.game = entry.game.name});
        if (const ProgramView* program = session.instance().program()) {
          program->check_start();
          while (program->frame().rgba.empty()) {
            session.step_unchecked();
          }
        }
        insist_on_readable(session.instance(), entry.inspection->declared);
      } catch (const BadInput& error) {
        return error.what();
      }
      return "";
    };
    // Whatever else keeps a game from opening is for its own check to tell.
    const std::string refusal = run_isolated(check, project.settings().hang_seconds).answer;
    if (refusal.starts_with(shown(project.root() / settings_file_name) + ":")) {
      throw BadInput(refusal);
    }
  }
}

}  // namespace playproof
