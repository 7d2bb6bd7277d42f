#include "starter/compile_database.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "playproof/error.hpp"

#include "starter/compiler_call.hpp"

namespace playproof {
namespace {

std::optional<Unit> unit_in(const nlohmann::json& entry, const fs::path& beside) {
  const fs::path folder = beside / entry.at("directory").get<std::string>();
  const fs::path source = fs::weakly_canonical(folder / entry.at("file").get<std::string>());
  const auto words = entry.contains("arguments")
                         ? entry["arguments"].get<std::vector<std::string>>()
                         : words_in_command(entry.at("command").get<std::string>());
  CompilerCall call = compiler_call_of(words, folder);
  const auto found = std::ranges::find(call.units, source, &Unit::file);
  if (found == call.units.end() || call.makes == CompilerCall::Makes::nothing) {
    return std::nullopt;
  }
  // The user's own may be of an older source.
  found->object.clear();
  return std::move(*found);
}

}  // namespace

std::optional<fs::path> find_compile_database(const fs::path& game) {
  std::optional<fs::path> newest;
  for (fs::recursive_directory_iterator entry(game, fs::directory_options::skip_permission_denied),
       end;
       entry != end; ++entry) {
    const fs::path& path = entry->path();
    const std::string name = path.filename();
    // Deeper ones belong to what the game has taken from others.
    if (entry.depth() > 1 ||
        (entry.depth() == 1 && !path.parent_path().filename().string().starts_with("build") &&
         path.parent_path().filename() != "out") ||
        name.starts_with('.')) {
      entry.disable_recursion_pending();
    }
    if (name == "compile_commands.json" && entry->is_regular_file() &&
        (!newest || fs::last_write_time(path) > fs::last_write_time(*newest))) {
      newest = path;
    }
  }
  return newest;
}

std::vector<Unit> units_in_database(const fs::path& file, const fs::path& game) {
  std::vector<Unit> units;
  try {
    for (const nlohmann::json& entry : nlohmann::json::parse(read_file(file))) {
      std::optional<Unit> unit = unit_in(entry, file.parent_path());
      if (unit && !fs::exists(unit->file)) {
        throw BadInput(fmt::format("it names {}, which is missing", unit->file.string()));
      }
      if (unit && std::ranges::count(units, unit->file, &Unit::file) == 0) {
        units.push_back(std::move(*unit));
      }
    }
  } catch (const nlohmann::json::exception& error) {
    throw BadInput(fmt::format("it is damaged: {}", error.what()));
  }
  if (std::ranges::none_of(units, [&](const Unit& unit) { return lies_within(unit.file, game); })) {
    throw BadInput("it names no source in this folder");
  }
  return units;
}

}  // namespace playproof
