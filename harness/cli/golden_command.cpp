#include <map>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "cli/commands.hpp"
#include "gate/reported_run.hpp"
#include "gate/stamp.hpp"
#include "layers/golden/approve.hpp"
#include "layers/golden/approve_report.hpp"
#include "layers/golden/review.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "platform/workers/worker.hpp"
#include "project/own_files.hpp"
#include "project/strays.hpp"

namespace playproof {
namespace {

struct GoldenFlags {
  std::vector<std::string> filters;
  std::string from;
  std::string base;
  std::string out;
};

std::string approval_text(std::span<const CheckResult> results) {
  std::map<Approval, int> counts;
  std::string text;
  for (const CheckResult& result : results) {
    if (const auto* shot = result.facts.find<ApprovalFacts>()) {
      ++counts[shot->approved];
      if (shot->approved == Approval::fresh || shot->approved == Approval::changed) {
        text += fmt::format("{:<8} {}\n", name_of(shot->approved), printable(shown(shot->file)));
      }
    }
  }
  const int records = counts[Approval::record];
  return text + fmt::format("{} new, {} changed, {} unchanged{}\n", counts[Approval::fresh],
                            counts[Approval::changed], counts[Approval::unchanged] + records,
                            records > 0 ? fmt::format(" ({} with a new record)", records) : "");
}

std::string approval_json(std::span<const CheckResult> results) {
  Json shots = Json::array();
  for (const CheckResult& result : results) {
    const auto* shot = result.facts.find<ApprovalFacts>();
    shots.push_back({{"game", result.game},
                     {"name", result.name},
                     {"approved", shot != nullptr ? Json(name_of(shot->approved)) : Json()},
                     {"message", result.message}});
  }
  return json_text({{"format", 1}, {"shots", shots}});
}

ExitStatus approve_goldens(Invocation& invocation, const GoldenFlags& flags) {
  const Project& project = invocation.project_to_change();
  remove_abandoned_drafts(project);
  const std::vector<CheckResult> results =
      flags.from.empty()
          ? approve_scenes(project, flags.filters, processor_count())
          : approve_report(project, flags.filters, flags.from, stamp_of(project).sources);
  ExitStatus status = ExitStatus::held;
  for (const CheckResult& result : results) {
    if (const std::string lack = result.facts.machine_lacks; !lack.empty()) {
      throw MachineLacks(lack);
    }
    if (blocks(result)) {
      log_error(fmt::format("{}/{} is not approved: {}", result.game, result.name, result.message));
      status = std::max(
          status, result.facts.signature.empty() ? ExitStatus::bad_input : ExitStatus::failed);
    } else if (const std::string notice = result.facts.notice; !notice.empty()) {
      log_warning(fmt::format("{}/{}: {}", result.game, result.name, notice));
    }
  }
  print_result(invocation.json ? approval_json(results) : approval_text(results));
  return status;
}

ExitStatus prune_goldens(Invocation& invocation, const GoldenFlags& flags) {
  const Project& project = invocation.project_to_change();
  remove_abandoned_drafts(project);
  const Pruning pruning = prune_orphans(project, flags.filters);
  Json json{{"format", 1}, {"removed", Json::array()}, {"kept", Json::array()}};
  std::string text;
  for (const fs::path& file : pruning.removed) {
    json["removed"].push_back(shown(file));
    text += printable(fmt::format("removed {}\n", shown(file)));
  }
  for (const fs::path& file : pruning.kept) {
    json["kept"].push_back(shown(file));
    text += printable(fmt::format("kept {}: playproof did not write it; move it, or {}\n",
                                  shown(file), how_to_ignore(project, file)));
  }
  if (invocation.json) {
    text = json_text(json);
  }
  print_result(text.empty() ? "no orphans\n" : text);
  return ExitStatus::held;
}

ExitStatus review_changes(Invocation& invocation, const GoldenFlags& flags) {
  const Project& project = invocation.project();
  const std::string base = commit_to_review_from(project, flags.base);
  const std::vector<fs::path> files = goldens_changed_since(project, base);
  const fs::path out =
      flags.out.empty() ? project.out_folder() / "review" : fs::absolute(flags.out);
  const std::vector<std::string> words{"golden", "review", "--base", flags.base};
  ReportedRun run(
      project,
      {.command = shell_line(words), .base = flags.base, .layers = layer_names(invocation.layers)},
      out);
  const Report& report = run.finish(review_goldens(project, base, files, out));
  std::string text;
  for (const CheckResult& result : report.checks) {
    text += printable(fmt::format("{}/{}: {}\n", result.game, result.name, result.message));
  }
  text += fmt::format("{} changed since {}. Report: {}\n", report.checks.size(),
                      printable(flags.base), shown(out / "index.html"));
  print_result(invocation.json ? to_json(report) : text);
  return passed(report) ? ExitStatus::held : ExitStatus::failed;
}

}  // namespace

void add_golden_command(Subcommand& program) {
  const auto flags = std::make_shared<GoldenFlags>();
  Subcommand golden = program.add_subcommand("golden", "Approve, prune and review goldens");

  Subcommand approve = golden.add_subcommand("approve", "Store shots as goldens");
  approve.list("shots", flags->filters, "GAME or GAME/SHOT (default: all)");
  approve.text("--from", flags->from, "Take the shots from the report in this folder");
  approve.action([flags](Invocation& invocation) { return approve_goldens(invocation, *flags); });

  Subcommand prune = golden.add_subcommand("prune", "Remove the goldens that no scene takes");
  prune.list("shots", flags->filters, "GAME or GAME/SHOT (default: all)");
  prune.action([flags](Invocation& invocation) { return prune_goldens(invocation, *flags); });

  Subcommand review =
      golden.add_subcommand("review", "Show the goldens that changed since a revision");
  review.required("--base", flags->base, "The git revision to compare with");
  review.text("--out", flags->out, "The folder for the report (default: review in paths.out)");
  review.writes_report("review");
  review.action([flags](Invocation& invocation) { return review_changes(invocation, *flags); });
}

}  // namespace playproof
