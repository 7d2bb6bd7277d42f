#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "cli/commands.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "project/jobs/survey.hpp"

namespace playproof {
namespace {

constexpr std::size_t line_width = 100;
constexpr std::string_view continuation = "            ";

struct Listing {
  std::vector<std::string> stages;
  std::vector<std::string> goals;
  std::vector<std::string> scenes;
  std::vector<std::string> cheats;
  std::vector<std::string> tunables;
  std::string goes_back;

  std::array<std::pair<std::string_view, const std::vector<std::string>*>, 5> lists() const {
    return {{{"stages", &stages},
             {"goals", &goals},
             {"scenes", &scenes},
             {"cheats", &cheats},
             {"tunables", &tunables}}};
  }
};

void add_once(std::vector<std::string>& names, std::string_view name) {
  if (std::ranges::count(names, name) == 0) {
    names.emplace_back(name);
  }
}

Listing listing_of(const Project& project, const Game& game, bool with_cheat_arguments) {
  Listing listing{.tunables = scalar_paths(*game.tuning)};
  for (const StageSurvey& stage : survey_stages(project, game)) {
    listing.stages.push_back(stage.name);
    listing.goes_back = listing.goes_back.empty() ? stage.way_of_keeping : listing.goes_back;
    if (stage.death) {
      log_warning(fmt::format("stage {} does not open: {}", stage.name, stage.death->cause));
    }
    for (const StageSurvey::GoalEntry& goal : stage.goals) {
      add_once(listing.goals, goal.name);
    }
    for (const StageSurvey::Cheat& cheat : stage.cheats) {
      add_once(listing.cheats,
               trimmed(cheat.name + " " + (with_cheat_arguments ? cheat.arguments : "")));
    }
  }
  for (const fs::path& scene : files_below(project.golden_folder(game), ".tape")) {
    listing.scenes.push_back(scene.stem().string());
  }
  return listing;
}

Json listing_json(const Game& game, const Listing& listing) {
  Json json{{"name", game.name}, {"title", game.title}};
  for (const auto& [key, names] : listing.lists()) {
    json[std::string(key)] = *names;
  }
  if (!listing.goes_back.empty()) {
    json["goes_back"] = listing.goes_back;
  }
  return json;
}

std::string wrapped(std::string line, std::span<const std::string> names) {
  std::string text;
  for (const std::string& name : names) {
    if (line.size() + name.size() + 2 > line_width) {
      text += std::exchange(line, continuation) + "\n";
    }
    line += " " + name + (&name == &names.back() ? "" : ",");
  }
  return text + line + "\n";
}

std::string listing_text(const Game& game, const Listing& listing) {
  std::string text = fmt::format("{}: {}\n", game.name, game.title);
  for (const auto& [key, names] : listing.lists()) {
    text += names->empty() ? "" : wrapped(fmt::format("  {:<10}", key), *names);
  }
  return text + (listing.goes_back.empty() ? "" : "  goes back  " + listing.goes_back + "\n");
}

ExitStatus list_games(Invocation& invocation, const std::string& only) {
  const Project& project = invocation.project_or_here();
  std::vector<std::string> parts;
  Json games = Json::array();
  for (const GameEntry& entry :
       only.empty() ? project.games() : std::span(&project.entry(only), 1)) {
    const Listing listing = listing_of(project, entry.game, !invocation.json);
    parts.push_back(listing_text(entry.game, listing));
    games.push_back(listing_json(entry.game, listing));
  }
  print_result(invocation.json ? json_text({{"games", games}}) : join(parts, "\n"));
  return ExitStatus::held;
}

}  // namespace

void add_list_command(Subcommand& program) {
  const auto game = std::make_shared<std::string>();
  Subcommand command = program.add_subcommand(
      "list", "Show games, and their stages, goals, scenes, cheats and tunables");
  command.text("game", *game, "Only this game");
  command.action([game](Invocation& invocation) { return list_games(invocation, *game); });
}

}  // namespace playproof
