
#include "playproof/words.hpp"

#include "bisect/bisect.hpp"
#include "bisect/telling.hpp"
#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "explore/probes/finding.hpp"
#include "gate/reported_run.hpp"
#include "layers/compare/plan.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "project/tape_file.hpp"

namespace playproof {
namespace {

struct BisectFlags {
  std::string tape;
  std::string good;
  std::string bad = "HEAD";
  std::string out;
};

/// Around the tick at which the builds part.
auto camera_of(const compare::Base& build, std::int64_t tick) {
  return [&build, tick](film::Order order) {
    order.tick = tick;
    return build.footage(order);
  };
}

ExitStatus run_bisect(Invocation& invocation, const BisectFlags& flags) {
  const Project& project = invocation.project();
  const Tape tape = read_tape(flags.tape);
  for (const GameEntry& entry : project.games()) {
    if (entry.game.lacks_probes &&
        (tape.setup.game.empty() || same_name(entry.game.name, tape.setup.game))) {
      find_probes(project, entry.game);
    }
  }
  const fs::path out = flags.out.empty() ? project.out_folder() / "bisect"
                                         : fs::absolute(flags.out).lexically_normal();
  const std::vector<std::string> words{"bisect",   flags.tape, "--good",
                                       flags.good, "--bad",    flags.bad};
  ReportedRun run(project, {.command = shell_line(words), .layers = {compare_layer}}, out);
  const bisect::Bisection found = bisect::bisect_tape(project, tape, flags.good, flags.bad);
  const std::string agreement =
      flags.tape + " plays at " + flags.bad + " as it does at " + flags.good + ".\n";
  run.film_crew().add_pair(found.game, {camera_of(found.parent, found.parting.tick),
                                        camera_of(found.build, found.parting.tick)});
  CheckResult check = bisect::bisection_check(project, found, tape, agreement, out);
  check.replay = project.command_line({"run", shown(check.tape.empty() ? flags.tape : check.tape)});
  run.finish({check});
  print_result(invocation.json ? bisect::bisection_json(found)
                               : bisect::bisection_text(project, found, agreement) +
                                     "Report: " + shown(out / "index.html"));
  return found.commit.empty() ? ExitStatus::held : ExitStatus::failed;
}

}  // namespace

void add_bisect_command(Subcommand& program) {
  const auto flags = std::make_shared<BisectFlags>();
  Subcommand command = program.add_subcommand(
      "bisect", "Name the first commit at which a tape plays differently or fails");
  command.required("tape", flags->tape, "The tape to play");
  command.required("--good", flags->good, "A git revision at which it plays as it should");
  command.text("--bad", flags->bad, "One at which it does not (default: HEAD)");
  command.text("--out", flags->out, "The folder for the report (default: bisect in paths.out)");
  command.writes_report("bisect");
  command.action([flags](Invocation& invocation) { return run_bisect(invocation, *flags); });
}

}  // namespace playproof
