#include <algorithm>
#include <limits>
#include <memory>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "cli/amounts.hpp"
#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "cli/traced.hpp"
#include "cli/web_players.hpp"
#include "cli/window_traits.hpp"
#include "gate/console.hpp"
#include "gate/reported_run.hpp"
#include "layers/compare/base_build.hpp"
#include "layers/compare/comparison.hpp"
#include "layers/compare/plan.hpp"
#include "layers/compare/programs/program_base.hpp"
#include "layers/compare/telling.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "project/build/own_build.hpp"
#include "project/build/web_build.hpp"
#include "project/programs/programs.hpp"

namespace playproof {
namespace {

struct CompareFlags {
  std::vector<std::string> games;
  std::string against;
  std::string base_project;
  std::string ticks;
  std::optional<std::int64_t> seed;
  bool first = false;
  bool web = false;
  ReportingFlags reporting;
};

bool is_wanted(const CompareFlags& flags, const std::string& game) {
  return flags.games.empty() || std::ranges::any_of(flags.games, [&](const std::string& name) {
           return same_name(game, name);
         });
}

/// Those that were named, or else all that either build has.
std::vector<std::string> games_to_compare(const Project& project,
                                          const std::optional<compare::Base>& base,
                                          const CompareFlags& flags) {
  std::vector<std::string> known;
  for (const GameEntry& entry : project.games()) {
    known.push_back(entry.game.name);
  }
  std::ranges::copy_if(
      base ? base->description("-").games : std::vector<std::string>(), std::back_inserter(known),
      [&](const std::string& game) { return std::ranges::count(known, game) == 0; });
  for (const std::string& name : flags.games) {
    if (std::ranges::none_of(known,
                             [&](const std::string& game) { return same_name(game, name); })) {
      throw BadInput(unknown_name("game", name, known));
    }
  }
  std::erase_if(known, [&](const std::string& game) { return !is_wanted(flags, game); });
  return known;
}

/// Nothing if only programs are wanted, each of which has a base of its own.
std::optional<compare::Base> base_of_runner(const Project& project, const CompareFlags& flags) {
  const auto& programs = project.settings().programs;
  const auto is_built_in = [&](const GameEntry& entry) {
    return !entry.game.is_program && is_wanted(flags, entry.game.name);
  };
  if (!programs.empty() && std::ranges::none_of(project.games(), is_built_in)) {
    return std::nullopt;
  }
  compare::Base base = compare::base_named(project, flags.against);
  base.root = flags.base_project.empty() ? base.root : fs::absolute(flags.base_project);
  return base;
}

compare::Base base_of_program(const Project& project, const Game& game, const CompareFlags& flags) {
  if (flags.web) {
    refuse_program(game, "--web", "it has no web build");
  }
  return compare::program_base_named(
      project, game, flags.against,
      flags.base_project.empty() ? fs::path() : fs::canonical(flags.base_project));
}

std::vector<std::string> comparison_words(const CompareFlags& flags) {
  std::vector<std::string> words{"compare"};
  words.insert(words.end(), flags.games.begin(), flags.games.end());
  words.insert(words.end(), {"--against", flags.against});
  if (!flags.ticks.empty()) {
    words.insert(words.end(), {"--ticks", flags.ticks});
  }
  if (flags.seed) {
    words.insert(words.end(), {"--seed", std::to_string(*flags.seed)});
  }
  return words;
}

ExitStatus run_compare(Invocation& invocation, const CompareFlags& flags) {
  const Project& project = invocation.project();
  const std::optional<Shard> shard = parse_shard("--shard", flags.reporting.shard);
  const std::int64_t ticks = flags.ticks.empty() ? 0 : parse_ticks("--ticks", flags.ticks);
  const std::optional<compare::Base> base = base_of_runner(project, flags);
  const std::vector<std::string> games = games_to_compare(project, base, flags);
  if (base) {
    become_traced();
  }
  const Shard part = shard.value_or(Shard{});
  compare::CompareOptions options{.seed = shard_seed(flags.seed.value_or(1), part),
                                  .workers = flags.reporting.workers(),
                                  .first = flags.first,
                                  .out = flags.reporting.out.empty()
                                             ? project.out_folder() / "compare"
                                             : flags.reporting.folder(project),
                                  .host_traits = window_traits};
  ReportedRun run(
      project,
      {.command = shell_line(comparison_words(flags)), .shard = shard, .layers = {compare_layer}},
      options.out);
  std::vector<compare::GameComparison> comparisons;
  std::vector<CheckResult> checks;
  for (const std::string& game : games) {
    const bool is_program = project.settings().programs.contains(game);
    const compare::Base own_base =
        is_program ? base_of_program(project, project.game(game), flags) : *base;
    std::optional<Progress> progress(std::in_place);
    options.progress = [&](double share) { progress->advance(share, "comparing " + game); };
    const std::int64_t whole =
        ticks > 0 ? ticks : project.settings().budgets_of(game).compare_ticks;
    options.ticks = (whole + part.count - 1) / part.count;
    comparisons.push_back(compare::compare_game(project, game, own_base, options));
    progress.reset();
    run.film_crew().add_pair(game, {.before = std::bind_front(&compare::Base::footage, own_base)});
    if (flags.web && comparisons.back().differs()) {
      build_web_module(runner_program(), game);
    }
    std::ranges::move(comparison_checks(project, comparisons.back(), options.out),
                      std::back_inserter(checks));
    if (!invocation.json) {
      print_result(comparison_text(comparisons.back()));
    }
  }
  if (base) {
    add_base_players(flags.against, base->program, flags.web, checks, run);
  }
  const bool same = passed(run.finish(std::move(checks)));
  print_result(invocation.json ? comparisons_json(comparisons)
                               : "Report: " + shown(options.out / "index.html"));
  return same ? ExitStatus::held : ExitStatus::failed;
}

}  // namespace

void add_compare_command(Subcommand& program) {
  const auto flags = std::make_shared<CompareFlags>();
  Subcommand command =
      program.add_subcommand("compare", "Show how play differs from that of another build");
  command.list("games", flags->games, "The games to compare (default: all)");
  command.required("--against", flags->against,
                   "A git revision, which is built and kept, or another build's runner or program");
  command.text("--base-project", flags->base_project,
               "The project that a runner reads (default: the one that it lies in)");
  command.text("--ticks", flags->ticks,
               "For each game, such as 50M (default: compare.ticks of the settings)");
  command.number("--seed", flags->seed, 0, std::numeric_limits<std::uint32_t>::max(),
                 "The hunt's seed (default: 1)");
  command.flag("--first", flags->first, "Stop soon after the first difference");
  command.flag("--web", flags->web, "Build both for the web, so that the report plays them");
  flags->reporting.declare(command);
  command.writes_report("compare");
  command.action([flags](Invocation& invocation) { return run_compare(invocation, *flags); });
}

}  // namespace playproof
