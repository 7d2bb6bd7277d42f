#include <cstdlib>
#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "cli/amounts.hpp"
#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "cli/traced.hpp"
#include "explore/run/lanes.hpp"
#include "gate/console.hpp"
#include "gate/reported_run.hpp"
#include "layers/monkey/campaign.hpp"
#include "layers/monkey/coverage.hpp"
#include "layers/monkey/kept_corpus.hpp"
#include "layers/monkey/plan.hpp"
#include "layers/monkey/results.hpp"
#include "platform/log.hpp"
#include "platform/processor_time.hpp"
#include "platform/subprocess.hpp"
#include "project/build/own_build.hpp"
#include "project/tape_file.hpp"

namespace playproof {
namespace {

/// Without --ticks or --for, a campaign is this many times as long as the gate's.
constexpr std::int64_t default_length = 10;

struct MonkeyFlags {
  std::string game;
  std::vector<std::string> stages;
  std::string from;
  std::string ticks;
  std::string time;
  std::string corpus;
  std::optional<std::int64_t> seed;
  bool first = false;
  bool coverage = false;
  bool untraced = false;
  bool unguided = false;
  ReportingFlags reporting;
};

/// The words that decide what the campaign does.
std::vector<std::string> campaign_words(const MonkeyFlags& flags, const Game& game) {
  std::vector<std::string> words{"monkey", game.name};
  const auto add = [&](const char* flag, const std::string& value) {
    if (!value.empty()) {
      words.insert(words.end(), {flag, value});
    }
  };
  std::ranges::for_each(flags.stages, [&](const std::string& stage) { add("--stage", stage); });
  add("--from", flags.from);
  add("--seed", flags.seed ? std::to_string(*flags.seed) : "");
  add("--ticks", flags.ticks);
  add("--for", flags.time);
  for (const auto& [given, flag] : {std::pair(flags.coverage, "--coverage"),
                                    {flags.untraced, "--untraced"},
                                    {flags.unguided, "--from-nothing"}}) {
    if (given) {
      words.emplace_back(flag);
    }
  }
  return words;
}

GamePlan surveyed(const Project& project, const MonkeyFlags& flags, const fs::path& out) {
  const GameEntry& entry = project.entry(flags.game);
  GamePlan plan{project, entry, survey_stages(project, entry.game, flags.stages),
                flags.stages.empty(), out};
  for (const StageSurvey& stage : plan.stages) {
    if (stage.death) {
      rethrow_refusal(*stage.death);
      throw BadInput(fmt::format("stage {} does not open: it {}", stage.name, stage.death->cause));
    }
  }
  if (plan.stages.empty()) {
    throw BadInput(fmt::format("{} has no stage to play", entry.game.name));
  }
  return plan;
}

Campaign campaign_for(const GamePlan& plan, const MonkeyFlags& flags, Shard shard) {
  if (!flags.ticks.empty() && !flags.time.empty()) {
    throw BadInput("give --ticks or --for, not both");
  }
  if (!flags.from.empty() && !flags.stages.empty()) {
    throw BadInput("--from takes its stage from the tape; leave out --stage");
  }
  const Budgets& budgets = plan.project.settings().budgets_of(plan.game().name);
  const std::int64_t ticks = flags.ticks.empty() ? default_length * budgets.monkey_ticks
                                                 : parse_ticks("--ticks", flags.ticks);
  Campaign campaign{.ticks = (ticks + shard.count - 1) / shard.count,
                    .stops_at_finding = flags.first,
                    .covers_view = flags.coverage && !plan.game().is_program,
                    .workers = flags.reporting.workers()};
  campaign.seconds = flags.time.empty() ? std::nullopt : parse_time("--for", flags.time);
  if (!flags.time.empty() && !campaign.seconds) {
    throw BadInput(
        fmt::format("--for needs a time with its unit, such as 10m, not \"{}\"", flags.time));
  }
  const std::uint32_t seed = shard_seed(flags.seed.value_or(budgets.monkey_seed), shard);
  campaign.lanes =
      flags.from.empty()
          ? lanes_for(plan, seed, campaign_lanes, kept_tapes(flags.corpus, plan.game()))
          : lanes_near(plan.project, plan.game(), read_tape(flags.from), seed, campaign_lanes);
  for (Lane& lane : campaign.lanes) {
    lane.guides.resize(flags.unguided && flags.from.empty() ? 0 : lane.guides.size());
  }
  return campaign;
}

/// Sorts findings into new and known, and adds the known ones that were not met as gone.
void sort_findings(const GamePlan& plan, bool whole_game, std::vector<CheckResult>& results) {
  std::set<std::string> met;
  for (CheckResult& result : results) {
    if (const std::string signature = result.facts.signature; !signature.empty()) {
      met.insert(signature);
      result.facts.edit<MonkeyFacts>().finding =
          result.status == Status::known ? Standing::known : Standing::fresh;
    }
  }
  for (const KnownFinding& known : plan.project.settings().known) {
    const auto is_it = std::bind_front(signature_covers, known.signature);
    if (whole_game && known.game == plan.game().name && std::ranges::none_of(met, is_it)) {
      const std::string message = "gone: this known finding was not met; its entry may be removed";
      results.push_back(
          {.game = known.game,
           .layer = monkey_layer,
           .name = fmt::format("{}/{}", campaign_check_name, known.signature),
           .status = Status::passed,
           .message = message,
           .facts = {.notice = message, .own = MonkeyFacts{.finding = Standing::gone}}});
    }
  }
}

/// It outlasts the change of program, as the count of processor time does.
double processor_seconds_at_start() {
  constexpr const char* variable = "PLAYPROOF_CAMPAIGN_BEGAN";
  setenv(variable, std::to_string(processor_seconds_with_workers()).c_str(), 0);
  const char* seconds = std::getenv(variable);
  return to_number(seconds == nullptr ? "" : seconds).value_or(0);
}

/// Tracing gets past conditions that chance does not, but makes a tick three times as dear. So half
/// of a campaign goes without, and the traced program resumes it from the journal.
void play_first_half(const Project& project, Campaign campaign, const fs::path& traced) {
  campaign.ticks /= 2;
  campaign.seconds = campaign.seconds ? std::optional(*campaign.seconds / 2) : std::nullopt;
  campaign.part = Campaign::Part::first_half;
  campaign.progress = [whole = campaign.progress](double share, std::span<const LaneState> states) {
    whole(share / 2, states);
  };
  if (!is_settled(campaign, run_campaign(project, campaign))) {
    become_program(traced);
  }
}

ExitStatus run_monkey(Invocation& invocation, const MonkeyFlags& flags) {
  const Project& project = invocation.project_or_here();
  const std::optional<fs::path> traced =
      flags.untraced || tracer != nullptr || project.game(flags.game).is_program
          ? std::nullopt
          : fresh_traced_program();
  if (traced && flags.coverage) {
    become_program(*traced);
  }
  const double seconds_before = processor_seconds_at_start();
  const std::optional<Shard> shard = parse_shard("--shard", flags.reporting.shard);
  const GamePlan plan = surveyed(project, flags, flags.reporting.folder(project));
  Campaign campaign = campaign_for(plan, flags, shard.value_or(Shard{}));

  std::vector<std::string> words = campaign_words(flags, plan.game());
  ReportedRun run(
      project,
      {.command = shell_line(words), .shard = shard, .layers = layer_names(invocation.layers)},
      plan.out);
  campaign.journal =
      Journal(plan.out / plan.game().name / "campaign",
              fmt::format("{} {} {} {} {}", shell_line(words), flags.reporting.shard,
                          run.stamp().binary, run.stamp().data, digest_of(campaign.lanes)));
  std::optional<Progress> progress(std::in_place);
  campaign.progress = [&](double share, std::span<const LaneState> states) {
    progress->advance(share, campaign_status(states));
  };
  if (traced) {
    play_first_half(project, campaign, *traced);
  } else if (tracer != nullptr && !flags.coverage) {
    campaign.part = Campaign::Part::second_half;
  }
  const std::vector<LaneState> states = run_campaign(project, campaign);
  progress.reset();
  const double seconds = processor_seconds_with_workers() - seconds_before;

  std::vector<CheckResult> results =
      campaign_results(plan, campaign.lanes, states, {.workers = campaign.workers});
  if (flags.coverage && !plan.game().is_program) {
    results.push_back(coverage_result(plan, states));
  }
  if (flags.coverage && !invocation.json && results.back().name == coverage_check_name &&
      !results.back().details.empty()) {
    print_result(results.back().details);
  }
  for (CheckResult& result : results) {
    result.game = plan.game().name;
    result.layer = monkey_layer;
    if (!result.tape.empty()) {
      result.facts.edit<MonkeyFacts>().campaign_seconds = seconds;
    }
    result.replay = result.replay.empty() && blocks(result) ? command_beside_report(project, words)
                                                            : result.replay;
  }
  run.excuse(results);
  sort_findings(plan, plan.all_stages && flags.from.empty(), results);
  const Report& report = run.finish(std::move(results));
  if (!flags.corpus.empty()) {
    keep_tapes(project, flags.corpus, campaign.lanes, states, shard.value_or(Shard{}).index);
  }
  campaign.journal.discard();
  return conclude(invocation, report, plan.out);
}

}  // namespace

void add_monkey_command(Subcommand& program) {
  const auto flags = std::make_shared<MonkeyFlags>();
  Subcommand command = program.add_subcommand(
      "monkey", "Run a fuzz campaign; the same command resumes one that was stopped");
  command.required("game", flags->game, "The game to fuzz");
  command.repeated("--stage", flags->stages, "Only this stage or stage file");
  command.text("--from", flags->from, "Hunt near this tape");
  command.number("--seed", flags->seed, 0, std::numeric_limits<std::uint32_t>::max(),
                 "The campaign's seed (default: monkey.seed of the settings)");
  command.text("--ticks", flags->ticks, "How many ticks, such as 50M (default: ten gates' worth)");
  command.text("--for", flags->time, "How long, such as 10m");
  command.text("--corpus", flags->corpus,
               "Start from the tapes in this folder, and keep the best there");
  command.flag("--first", flags->first, "Stop soon after the first finding");
  command.flag("--coverage", flags->coverage,
               "Write an lcov file, and name the lines that play never ran");
  command.flag("--untraced", flags->untraced, "Steer by the game's fields alone, as the gate does");
  command.flag("--from-nothing", flags->unguided, "Start from no witness or regression");
  flags->reporting.declare(command);
  declare_without(command);
  command.writes_report();
  command.action([flags](Invocation& invocation) { return run_monkey(invocation, *flags); });
}

}  // namespace playproof
