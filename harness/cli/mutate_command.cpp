#include <limits>
#include <memory>

#include "cli/amounts.hpp"
#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "gate/console.hpp"
#include "gate/plan.hpp"
#include "gate/reported_run.hpp"
#include "mutate/census.hpp"
#include "mutate/telling.hpp"
#include "mutate/trials.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "project/programs/programs.hpp"

namespace playproof {
namespace {

constexpr std::int64_t usual_sample = 100;
constexpr std::int64_t largest_sample = 10'000;

struct MutateFlags {
  std::vector<std::string> games;
  std::vector<std::string> parts;
  std::string changed_since;
  std::string ticks;
  std::optional<std::int64_t> sample;
  std::optional<std::int64_t> seed;
  ReportingFlags reporting;
};

std::vector<std::string> mutation_words(const MutateFlags& flags) {
  std::vector<std::string> words{"mutate"};
  words.insert(words.end(), flags.games.begin(), flags.games.end());
  words.insert(words.end(), {"--sample", std::to_string(flags.sample.value_or(usual_sample)),
                             "--seed", std::to_string(flags.seed.value_or(1))});
  for (const std::string& part : flags.parts) {
    words.insert(words.end(), {"--part", part});
  }
  if (!flags.changed_since.empty()) {
    words.insert(words.end(), {"--changed-since", flags.changed_since});
  }
  return words;
}

mutate::Choice choice_of(const Project& project, const MutateFlags& flags) {
  mutate::Choice choice{.changed_since = flags.changed_since,
                        .sample = static_cast<std::size_t>(flags.sample.value_or(usual_sample)),
                        .seed = static_cast<std::uint32_t>(flags.seed.value_or(1)),
                        .shard = parse_shard("--shard", flags.reporting.shard)};
  for (const GameEntry* entry : chosen_games(project, flags.games)) {
    refuse_program(entry->game, "mutate", "playproof does not build it");
    choice.games.push_back(&entry->game);
  }
  std::ranges::transform(flags.parts, std::back_inserter(choice.parts), mutate::part_named);
  return choice;
}

ExitStatus run_mutate(Invocation& invocation, const MutateFlags& flags) {
  const Project& project = invocation.project_to_change();
  const mutate::Choice choice = choice_of(project, flags);
  mutate::TrialOptions options{
      .workers = flags.reporting.workers(),
      .out = flags.reporting.out.empty() ? project.out_folder() / "mutate"
                                         : flags.reporting.folder(project),
      .hunt_ticks = flags.ticks.empty() ? 0 : parse_ticks("--ticks", flags.ticks)};
  ReportedRun run(project,
                  {.command = shell_line(mutation_words(flags)),
                   .shard = choice.shard,
                   .layers = {mutate::mutants_layer}},
                  options.out);
  const mutate::Workshop workshop(project, choice.games, choice.shard.value_or(Shard{}).index);
  std::vector<mutate::Mutant> mutants =
      mutate::chosen_mutants(project, workshop, choice, options.workers);
  {
    Progress progress;
    options.progress = [&](double share, const std::string& status) {
      progress.advance(share, status);
    };
    mutate::try_mutants(project, workshop, options, mutants);
  }
  for (std::size_t number = 0; number < mutants.size(); ++number) {
    const auto with_fault = [&, number](const film::Order& order) {
      return mutate::footage_of_mutant(project, workshop, mutants, number, order);
    };
    if (const mutate::Mutant& mutant = mutants[number]; !mutant.tape.empty()) {
      run.film_crew().add_pair(mutant.game, {.after = with_fault}, mutant.tape);
    }
  }
  const bool all_caught = passed(run.finish(mutate::mutant_checks(project, mutants)));
  print_result(invocation.json ? mutate::mutants_json(mutants)
                               : mutate::mutants_text(project, mutants) +
                                     "Report: " + shown(options.out / "index.html"));
  return all_caught ? ExitStatus::held : ExitStatus::failed;
}

}  // namespace

void add_mutate_command(Subcommand& program) {
  const auto flags = std::make_shared<MutateFlags>();
  Subcommand command =
      program.add_subcommand("mutate", "Plant small faults, and show those that the gate misses");
  command.list("games", flags->games, "The games to plant them in (default: all)");
  command.list("--part", flags->parts, "Only in these of: sim, view, stages");
  command.text("--changed-since", flags->changed_since,
               "Only on lines that differ from this git revision");
  command.number("--sample", flags->sample, 1, largest_sample,
                 "How many for each game (default: 100)");
  command.number("--seed", flags->seed, 0, std::numeric_limits<std::uint32_t>::max(),
                 "Chooses the sample (default: 1)");
  command.text("--ticks", flags->ticks,
               "For showing that one plays differently (default: a sixth of compare.ticks)");
  flags->reporting.declare(command);
  command.writes_report("mutate");
  command.action([flags](Invocation& invocation) { return run_mutate(invocation, *flags); });
}

}  // namespace playproof
