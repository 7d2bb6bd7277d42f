#include "cli/commands.hpp"
#include "cli/reporting.hpp"
#include "gate/merge.hpp"
#include "mutate/telling.hpp"
#include "platform/folder_lock.hpp"

namespace playproof {
namespace {

struct MergeFlags {
  std::vector<std::string> folders;
  std::string out;
};

ExitStatus merge_shards(const Invocation& invocation, const MergeFlags& flags) {
  if (flags.out.empty()) {
    throw BadInput("--out is given an empty value");
  }
  const std::vector<fs::path> folders(flags.folders.begin(), flags.folders.end());
  for (const fs::path& folder : folders) {
    if (std::error_code error; fs::equivalent(folder, flags.out, error)) {
      throw BadInput("--out would overwrite " + shown(folder) + ", which is being merged");
    }
  }
  withdraw_pass(flags.out);
  std::vector<Layer> layers(invocation.layers.begin(), invocation.layers.end());
  layers.push_back({.name = mutate::mutants_layer, .needs_baseline = true});
  const Report report = merge_reports(layers, folders);
  const Descriptor lock = lock_folder(flags.out, "the report");
  write_report(report, flags.out);
  return conclude(invocation, report, flags.out);
}

}  // namespace

void add_merge_command(Subcommand& program) {
  const auto flags = std::make_shared<MergeFlags>();
  Subcommand command = program.add_subcommand("merge", "Join the reports of shards into one");
  command.list("folders", flags->folders, "The shards' report folders");
  command.required("--out", flags->out, "The folder for the joined report");
  command.action([flags](Invocation& invocation) { return merge_shards(invocation, *flags); });
}

}  // namespace playproof
