#include "report/players.hpp"

#include "platform/json.hpp"
#include "platform/output_folder.hpp"

namespace playproof {
namespace {

constexpr const char* players_folder = "players";
constexpr std::string_view module_ending = ".game.js";

}  // namespace

std::map<std::string, fs::path> players_in(const fs::path& report_folder) {
  std::map<std::string, fs::path> players;
  for (const fs::path& file : files_below(report_folder / players_folder, ".js")) {
    if (const std::string name = file.filename(); name.ends_with(module_ending)) {
      players[name.substr(0, name.size() - module_ending.size())] = file;
    }
  }
  return players;
}

void write_players(const Report& report, const Bundle& bundle) {
  const fs::path folder = bundle.folder() / players_folder;
  for (const auto& [name, file] : players_in(bundle.folder())) {
    if (!report.players.contains(name)) {
      OutputFolder::discard(file);
    }
  }
  if (report.players.empty()) {
    return;
  }
  for (const auto& [name, file] : report.players) {
    write_file(folder / (name + std::string(module_ending)), read_file(file));
  }
  std::map<std::string, std::string> tapes;
  for (const CheckResult& check : report.checks) {
    if (const std::string place = bundle.place_of(check.tape); !place.empty()) {
      tapes[place] = read_file(bundle.folder() / place);
    }
  }
  write_file(folder / "tapes.js", "document.currentScript.playproof = " + json_text(tapes));
}

}  // namespace playproof
