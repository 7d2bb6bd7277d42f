#include <fmt/core.h>

#include "cli/commands.hpp"
#include "layers/reach/witness_store.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"

namespace playproof {
namespace {

struct WitnessFlags {
  std::string tape;
  std::string goal;
  bool guide = false;
  bool replace = false;
  std::string from;
};

void print_witness_changes(const Invocation& invocation, const reach::WitnessUpdate& update) {
  Json json;
  std::string text;
  const auto list = [&](const char* verb, const std::vector<fs::path>& files, const char* reason) {
    json[verb] = Json::array();
    for (const fs::path& file : files) {
      json[verb].push_back(shown(file));
      text += fmt::format("{} {}{}\n", verb, shown(file), reason);
    }
  };
  list("stored", update.stored, "");
  list("dropped", update.dropped, "");
  list("kept", update.kept,
       ": it has no goal any more, but it is a designer's route, or no search wrote it");
  list("refused", update.refused, ": it does not reach its goal; run verify again");
  if (invocation.json) {
    text = json_text(json);
  }
  print_result(text.empty() ? "nothing to update\n" : text);
}

ExitStatus witness_add(Invocation& invocation, const WitnessFlags& flags) {
  const fs::path file =
      reach::add_witness(invocation.project_to_change(), flags.tape,
                         flags.guide ? std::nullopt : std::optional(flags.goal), flags.replace);
  print_witness_changes(invocation, {.stored = {file}});
  return ExitStatus::held;
}

ExitStatus witness_update(Invocation& invocation, const WitnessFlags& flags) {
  const Project& project = invocation.project_to_change();
  if (!flags.from.empty() && !fs::is_directory(flags.from)) {
    throw BadInput({.file = flags.from}, "no such folder; --from takes the folder of a report");
  }
  const reach::WitnessUpdate update = reach::update_witnesses(
      project, flags.from.empty() ? project.out_folder() : fs::absolute(flags.from));
  print_witness_changes(invocation, update);
  return update.refused.empty() ? ExitStatus::held : ExitStatus::failed;
}

}  // namespace

void add_witness_command(Subcommand& program) {
  const auto flags = std::make_shared<WitnessFlags>();
  Subcommand witness = program.add_subcommand("witness", "Manage the stored routes to goals");

  Subcommand add = witness.add_subcommand("add", "Keep a recording as a designer's route");
  add.required("tape", flags->tape, "A tape with no set, cheat or tune");
  add.text("--goal", flags->goal, "The goal that it is for (default: the last that it reaches)");
  add.flag("--guide", flags->guide, "It need reach no goal: searches only set out from it");
  add.flag("--replace", flags->replace, "Replace the designer's route that is stored already");
  add.action([flags](Invocation& invocation) { return witness_add(invocation, *flags); });

  Subcommand update = witness.add_subcommand("update", "Store the gate's repairs, drop orphans");
  update.text("--from", flags->from, "The report's folder (default: paths.out of the settings)");
  update.action([flags](Invocation& invocation) { return witness_update(invocation, *flags); });
}

}  // namespace playproof
