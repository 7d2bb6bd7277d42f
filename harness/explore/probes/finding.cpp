#include "explore/probes/finding.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/stages.hpp"
#include "explore/probes/choice.hpp"
#include "explore/probes/wandering.hpp"
#include "explore/run/lanes.hpp"
#include "platform/log.hpp"
#include "platform/workers/worker.hpp"
#include "project/build/build_record.hpp"
#include "project/build/provenance.hpp"
#include "project/programs/code.hpp"
#include "project/programs/sources.hpp"

namespace playproof {
namespace {

constexpr std::int64_t most_program_ticks = 100'000;
constexpr std::int64_t foreign_game_ticks = 300'000;
constexpr std::int64_t first_wandering_ticks = 6000;
constexpr std::int64_t budget_divisor = 4;
constexpr std::uint32_t most_attempts = 3;

struct Survey {
  const Project& project;
  const Game& game;
  std::vector<Trail> guides;
  std::int64_t ticks = 0;
  std::uint32_t seed = 1;
};

bool has_point(const Found& found) {
  return std::ranges::count(found.probes, "y", &FoundProbe::alias) > 0;
}

Found found_after(const Survey& survey, Wandering& wandering) {
  const Places places = wandering.places();
  Trials trials(wandering.session(), survey.project.inspection(survey.game), places, survey.seed);
  Found found{chosen_probes(trials, survey.project.settings().hang_seconds)};
  wandering.learn(trials.keys());
  if (survey.game.is_program && has_point(found)) {
    found.keys = trials.keys();
    found.way_in = trials.way_in();
  }
  return found;
}

/// With no probes, play may take long to get past the menus.
Found first_finds(const Survey& survey) {
  survey.project.inspection(survey.game).found.emplace();
  trace_from_now(survey.project, survey.game);
  Wandering wandering(survey.project, survey.game, survey.guides, survey.seed);
  Found found;
  for (std::int64_t ticks = std::min(first_wandering_ticks, survey.ticks / 2);
       ticks <= 2 * survey.ticks / 3 && !has_point(found); ticks = 2 * ticks + 1) {
    wandering.play_until(ticks);
    found = found_after(survey, wandering);
  }
  return found;
}

/// With the first ones play gets further, and meets what changes seldom.
Found better_finds(Survey survey, const Found& first) {
  survey.project.inspection(survey.game).found = first;
  trace_from_now(survey.project, survey.game);
  if (first.way_in) {
    survey.guides.push_back({.route = *first.way_in});
  }
  Wandering wandering(survey.project, survey.game, survey.guides, survey.seed);
  wandering.play_until(survey.ticks / 3);
  const Found found = found_after(survey, wandering);
  return has_point(found) || !has_point(first) ? found : first;
}

/// A crash on the way is for the monkey to tell.
Found found_by_play(Survey survey) {
  log_info("looking for the probes of " + survey.game.name);
  const double patience = survey.project.settings().hang_seconds;
  for (; survey.seed <= most_attempts; ++survey.seed) {
    const auto first = ask_worker([&] { return first_finds(survey); }, patience);
    if (first.death) {
      log_detail("the game " + first.death->cause);
      continue;
    }
    const bool has_names = std::ranges::any_of(first.answer.probes, [](const FoundProbe& probe) {
      return probe.path.find('@') == std::string::npos;
    });
    const auto better =
        has_names ? ask_worker([&] { return better_finds(survey, first.answer); }, patience)
                  : first;
    return better.death ? first.answer : better.answer;
  }
  return {};
}

std::string key_of(const Survey& survey) {
  std::string key = fmt::format("probes of {} {} {}", survey.game.name, survey.ticks,
                                digest_of(std::array{Lane{.guides = survey.guides}}));
  for (const Key each : survey.game.controls.keys) {
    key += name_of(each);
  }
  if (!survey.game.is_program) {
    const std::vector<StageSource>& stages = survey.project.stage_files(survey.game);
    return key + (stages.empty() ? "" : stages.front().text);
  }
  const Program& program = survey.project.settings().programs.at(survey.game.name).program;
  for (const std::string& file : files_of_program(survey.project, survey.game)) {
    key += digest_of_contents(file);
  }
  return key + encode(program.arguments, program.folder.string());
}

std::string handing_variable(const Game& game) {
  return "PLAYPROOF_PROBES_" + game.name;
}

}  // namespace

const std::vector<FoundProbe>& find_probes(const Project& project, const Game& game,
                                           std::int64_t ticks) {
  Inspection& inspection = project.inspection(game);
  if (game.is_program) {
    prepare_tracing(project, game);
  }
  if (inspection.found) {
    return inspection.found->probes;
  }
  if (const char* handed =
          game.lacks_probes ? std::getenv(handing_variable(game).c_str()) : nullptr) {
    inspection.found.emplace();
    for (const std::vector<std::string>& row : rows_in(handed)) {
      inspection.found->probes.push_back({row.at(0), row.at(1), row.at(2)});
    }
    return inspection.found->probes;
  }
  const Budgets& budgets = project.settings().budgets_of(game.name);
  const bool has_goals =
      inspection.declared.goals.size() + inspection.declared.forbidden.size() > 0;
  const std::int64_t share =
      (has_goals ? budgets.reach_ticks : budgets.monkey_ticks) / budget_divisor;
  const std::int64_t usual =
      game.is_program ? std::min(share, most_program_ticks) : foreign_game_ticks;
  const Survey survey{project, game, guides_from_launch(project, game), ticks > 0 ? ticks : usual};
  inspection.found =
      project.cache().remembered(key_of(survey), [&] { return found_by_play(survey); });
  if (game.lacks_probes) {
    Rows rows;
    for (const FoundProbe& probe : inspection.found->probes) {
      rows.push_back({probe.path, probe.role, probe.alias});
    }
    setenv(handing_variable(game).c_str(), text_of_rows(rows).c_str(), 1);
  }
  return inspection.found->probes;
}

void prepare_search(const Project& project, const Game& game, std::int64_t ticks) {
  if (game.is_program || game.lacks_probes) {
    find_probes(project, game, ticks);
  }
}

void forget_handed_probes(const Project& project) {
  for (const GameEntry& entry : project.games()) {
    unsetenv(handing_variable(entry.game).c_str());
  }
}

}  // namespace playproof
