#include <set>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "cli/amounts.hpp"
#include "cli/commands.hpp"
#include "core/snapshot.hpp"
#include "explore/probes/finding.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "platform/workers/worker.hpp"
#include "project/jobs/survey.hpp"

namespace playproof {
namespace {

struct ProbesFlags {
  std::string game;
  std::string ticks;
};

/// Its last name, or as much of its path as makes it the only one.
std::string key_for(const FoundProbe& probe, std::set<std::string>& taken) {
  std::vector<std::string> words(1);
  for (const char c : probe.path.find('@') == std::string::npos ? probe.path
                      : probe.alias.empty()                     ? probe.role
                                                                : probe.alias) {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_') {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  for (std::size_t count = 1;; ++count) {
    std::string key = join(std::span(words).last(std::min(count, words.size())), "-") +
                      (count > words.size() ? fmt::format("-{}", count - words.size() + 1) : "");
    if (std::isdigit(key[0]) == 0 && taken.insert(key).second) {
      return key;
    }
  }
}

std::string probes_text(const Game& game, std::span<const FoundProbe> probes) {
  if (probes.empty()) {
    return fmt::format("# No variable of {} was seen to answer to input.", game.name);
  }
  std::set<std::string> taken{"tick", "hash", "texts"};
  std::string text = fmt::format("[games.{}.probes]\n", game.name);
  for (const FoundProbe& probe : probes) {
    text += fmt::format("{:<40} # {}\n", key_for(probe, taken) + " = " + json_string(probe.path),
                        probe.role);
  }
  return text;
}

ExitStatus list_probes(Invocation& invocation, const ProbesFlags& flags) {
  const Project& project = invocation.project();
  const Game& game = project.game(flags.game);
  if (!game.opaque) {
    throw BadInput(fmt::format("{} needs no probes: its fields are all of its state", game.name));
  }
  const std::int64_t ticks = flags.ticks.empty() ? 0 : parse_ticks("--ticks", flags.ticks);
  std::vector<FoundProbe> probes = find_probes(project, game, ticks);
  std::erase_if(probes, [](const FoundProbe& probe) { return probe.role.empty(); });
  for (const StageSurvey& stage :
       probes.empty() ? survey_stages(project, game) : std::vector<StageSurvey>()) {
    if (stage.death) {
      rethrow_refusal(*stage.death);
      throw BadInput(fmt::format("stage {} does not open: it {}", stage.name, stage.death->cause));
    }
  }
  Json json{{"format", 1}, {"probes", Json::array()}};
  for (const FoundProbe& probe : probes) {
    json["probes"].push_back({{"path", probe.path}, {"role", probe.role}});
  }
  print_result(invocation.json ? json_text(json) : probes_text(game, probes));
  return ExitStatus::held;
}

}  // namespace

void add_probes_command(Subcommand& program) {
  const auto flags = std::make_shared<ProbesFlags>();
  Subcommand command = program.add_subcommand(
      "probes", "List the variables of a program or a foreign game that answer to input");
  command.required("game", flags->game, "The game to play");
  command.text("--ticks", flags->ticks,
               "The most that it may explore for (default: as for a search)");
  command.action([flags](Invocation& invocation) { return list_probes(invocation, *flags); });
}

}  // namespace playproof
