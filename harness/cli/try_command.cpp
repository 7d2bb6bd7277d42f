#include <fmt/core.h>

#include "cli/amounts.hpp"
#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "explore/probes/finding.hpp"
#include "explore/run/lanes.hpp"
#include "gate/console.hpp"
#include "gate/reported_run.hpp"
#include "layers/monkey/campaign.hpp"
#include "layers/monkey/plan.hpp"
#include "layers/monkey/results.hpp"
#include "layers/monkey/screens.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "project/own_files.hpp"
#include "project/programs/programs.hpp"
#include "starter/starter.hpp"

namespace playproof {
namespace {

constexpr std::string_view default_try_folder = "playproof-try";
/// The report holds a project, with which its tapes are replayed.
constexpr std::string_view project_in_report = "project";

struct TryFlags {
  std::string program;
  std::string ticks;
  std::optional<std::int64_t> seed;
  ReportingFlags reporting;
};

Project project_for(const std::string& game, const Program& program, const fs::path& out) {
  const OutputFolder own(out, resembles_output, {project_in_report});
  write_file(out / project_in_report / settings_file_name, settings_for_program(game, program));
  // It writes nothing but its report.
  return {out / project_in_report, {}, Cache()};
}

std::vector<CheckResult> played(const GamePlan& plan, const Campaign& wanted) {
  Campaign campaign = wanted;
  std::optional<Progress> progress(std::in_place);
  campaign.progress = [&](double share, std::span<const LaneState> states) {
    progress->advance(share, campaign_status(states));
  };
  const std::vector<LaneState> states = run_campaign(plan.project, campaign);
  progress.reset();
  log_info("shrinking what was found, taking pictures and running the built-in checks");
  return campaign_results(plan, campaign.lanes, states, {.workers = campaign.workers});
}

ExitStatus try_program(Invocation& invocation, const TryFlags& flags) {
  const fs::path out =
      fs::absolute(flags.reporting.out.empty() ? default_try_folder : flags.reporting.out)
          .lexically_normal();
  withdraw_pass(out);
  std::vector<std::string> typed = invocation.words_after_dashes;
  if (!flags.program.empty()) {
    typed.insert(typed.begin(), flags.program);
  }
  if (typed.empty() || typed.front().empty()) {
    throw BadInput("the program is missing; write: try -- PROGRAM [ARGUMENT…]");
  }
  const std::int64_t ticks =
      flags.ticks.empty() ? program_budgets.monkey_ticks : parse_ticks("--ticks", flags.ticks);
  const Program program{find_program(typed.front(), fs::current_path()),
                        {typed.begin() + 1, typed.end()},
                        fs::current_path()};
  const std::string game = game_name_for(fs::path(program.file).filename().string());
  const Project project = project_for(game, program, out);
  const GamePlan plan{project, project.entry(game), survey_stages(project, project.game(game), {}),
                      true, out};
  if (const std::optional<Death>& death = plan.stages.front().death) {
    rethrow_refusal(*death);
    throw BadInput(fmt::format("{} cannot be verified: it {}", typed.front(), death->cause));
  }

  const auto seed = static_cast<std::uint32_t>(flags.seed.value_or(program_budgets.monkey_seed));
  std::vector<std::string> words{
      "try", "--ticks", std::to_string(ticks), "--seed", std::to_string(seed), "--"};
  words.insert(words.end(), typed.begin(), typed.end());
  ReportedRun run(project, {.command = shell_line(words), .layers = {std::string(monkey_layer)}},
                  out);
  prepare_search(project, plan.game(), ticks / 4);
  std::vector<CheckResult> results = played(plan, {.lanes = lanes_for(plan, seed, campaign_lanes),
                                                   .ticks = ticks,
                                                   .workers = flags.reporting.workers()});
  std::vector<std::string> making{"new", game + "-checks", "--program", typed.front()};
  making.insert(making.end(), program.arguments.empty() ? 0 : 1, "--");
  making.insert(making.end(), program.arguments.begin(), program.arguments.end());
  const std::string next = program_word() + " " + shell_line(making);
  results.front().facts.edit<MonkeyFacts>().next = next;
  for (CheckResult& result : results) {
    result.game = game;
    result.layer = monkey_layer;
    result.replay = result.replay.empty() && blocks(result)
                        ? program_word() + " " + shell_line(words)
                        : result.replay;
  }
  const ExitStatus status = conclude(invocation, run.finish(std::move(results)), out);
  if (!invocation.json) {
    print_result("To make this a project: " + next);
  }
  return status;
}

}  // namespace

void add_try_command(Subcommand& program) {
  const auto flags = std::make_shared<TryFlags>();
  Subcommand command = program.add_subcommand(
      "try", "Play an SDL2 game as it is, and report what goes wrong: try -- PROGRAM [ARGUMENT…]");
  command.text("program", flags->program, "The game's executable; its arguments come after --");
  command.text("--ticks", flags->ticks, "How many sixtieths of a second to play (default: 200k)");
  command.number("--seed", flags->seed, 0, std::numeric_limits<std::uint32_t>::max(),
                 "Chooses the input (default: 1)");
  command.text("--out", flags->reporting.out,
               fmt::format("The folder for the report (default: {})", default_try_folder));
  command.number("-j,--jobs", flags->reporting.jobs, 1, 1024,
                 "How many workers (default: one for each processor)");
  declare_without(command);
  command.action([flags](Invocation& invocation) { return try_program(invocation, *flags); });
}

}  // namespace playproof
