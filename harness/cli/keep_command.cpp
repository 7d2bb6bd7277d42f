#include <memory>

#include "cli/commands.hpp"
#include "layers/compare/divergence_tape.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "project/own_files.hpp"

namespace playproof {
namespace {

struct KeepFlags {
  std::string tape;
  bool old_side = false;
  bool new_side = false;
};

ExitStatus keep_tape(Invocation& invocation, const KeepFlags& flags) {
  if (flags.old_side == flags.new_side) {
    throw BadInput("say which values to expect: --old or --new");
  }
  const Project& project = invocation.project_to_change();
  remove_abandoned_drafts(project);
  const std::string file = shown(compare::keep_difference(project, flags.tape, flags.old_side));
  print_result(invocation.json ? json_text({{"format", 1}, {"stored", file}}) : "stored " + file);
  return ExitStatus::held;
}

}  // namespace

void add_keep_command(Subcommand& program) {
  const auto flags = std::make_shared<KeepFlags>();
  Subcommand command =
      program.add_subcommand("keep", "Turn a difference that compare found into a regression");
  command.required("tape", flags->tape, "The tape of the difference");
  command.flag("--old", flags->old_side, "Expect what the base does");
  command.flag("--new", flags->new_side, "Expect what the change does");
  command.action([flags](Invocation& invocation) { return keep_tape(invocation, *flags); });
}

}  // namespace playproof
