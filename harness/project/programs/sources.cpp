#include "project/programs/sources.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/detail/rewinding.hpp"
#include "playproof/words.hpp"

#include "inspect/debug_info.hpp"
#include "platform/mappings.hpp"
#include "platform/workers/worker.hpp"
#include "project/build/build_record.hpp"
#include "project/programs/programs.hpp"

namespace playproof {
namespace {

/// The name in an `#include`; empty for any other line.
std::string_view included_by(std::string_view line) {
  line = trimmed(line);
  line = line.starts_with('#') ? trimmed(line.substr(1)) : "";
  const std::size_t first = line.starts_with("include") ? line.find_first_of("\"<") : line.size();
  line.remove_prefix(std::min(first, line.size()));
  return line.empty() ? line : line.substr(1, line.find_first_of("\">", 1) - 1);
}

}  // namespace

std::vector<std::string> files_of_program(const Project& project, const Game& game) {
  const Program& program = project.settings().programs.at(game.name).program;
  const fs::path file = program_file_of(project, game);
  const std::string key = fmt::format("files of {} {}", identity_of(file),
                                      encode(program.arguments, program.folder.string()));
  const Cache& cache = project.cache();
  if (const std::optional<std::string> kept = cache.find(key)) {
    return decode<std::vector<std::string>>(*kept);
  }
  const auto look = [&] {
    const auto instance = program_game(game.name, program, project.root(), false).open({}, {});
    instance->init(game.default_seed);
    return own_files_of(instance->rewinding()->address_space()->process());
  };
  const auto [files, death] = ask_worker(look, project.settings().hang_seconds);
  if (!death) {
    cache.store(key, encode(files));
  }
  return files;
}

SourceTree::SourceTree(const Project& project) : root_(project.root()), top_(project.top()) {}

fs::path SourceTree::place_of(const fs::path& compiled) const {
  std::error_code error;
  if (dwarf::is_system_source(compiled)) {
    return {};
  }
  fs::path real = compiled.is_absolute() ? fs::canonical(compiled, error) : fs::path();
  if (lies_within(real, top_)) {
    return real;
  }
  for (std::string rest = compiled.relative_path(); !rest.empty();
       rest.erase(0, std::min(rest.find('/'), rest.size() - 1) + 1)) {
    for (const fs::path& folder : {root_, top_}) {
      if (!rest.starts_with("../") && fs::is_regular_file(folder / rest, error)) {
        return (folder / rest).lexically_normal();
      }
    }
  }
  return real;
}

fs::path SourceTree::file_named(const std::string& name, const fs::path& near) const {
  std::error_code error;
  if (const fs::path beside = near.parent_path() / name; fs::is_regular_file(beside, error)) {
    return beside.lexically_normal();
  }
  if (by_file_name_.empty()) {
    by_file_name_.emplace();
    for (fs::recursive_directory_iterator
             entry(top_, fs::directory_options::skip_permission_denied, error),
         end;
         entry != end; entry.increment(error)) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file(error)) {
        by_file_name_.emplace(entry->path().filename(), entry->path());
      }
    }
  }
  fs::path nearest;
  const auto distance = [&](const fs::path& file) {
    const fs::path way = file.lexically_relative(near.parent_path());
    return std::pair(std::distance(way.begin(), way.end()), file);
  };
  const auto [first, last] = by_file_name_.equal_range(fs::path(name).filename());
  for (const auto& [file_name, file] : std::ranges::subrange(first, last)) {
    const bool fits = file.string().ends_with("/" + name) && file.has_extension();
    nearest = fits && (nearest.empty() || distance(file) < distance(nearest)) ? file : nearest;
  }
  return nearest;
}

const std::vector<fs::path>& SourceTree::includes_of(const fs::path& file) const {
  const auto [known, is_new] = includes_.try_emplace(file);
  const std::string text = is_new ? contents_if_any(file).value_or("") : "";
  for (const std::string_view line : split(text, '\n')) {
    if (const std::string name(included_by(line)); !name.empty()) {
      const fs::path header = file_named(name, file);
      known->second.insert(known->second.end(), header.empty() ? 0 : 1, header);
    }
  }
  return known->second;
}

std::map<fs::path, std::set<fs::path>> SourceTree::units_of(const std::string& file) const {
  std::map<fs::path, std::set<fs::path>> units;
  const WatchdogPause reading;
  dwarf::DebugFile(file, file, {}).for_each_unit([&](Dwarf_Die unit, Dwarf_Die /*contents*/) {
    const fs::path source = place_of(dwarf::source_of_unit(unit));
    for (std::vector<fs::path> waiting(fs::is_regular_file(source) ? 1 : 0, source);
         !waiting.empty();) {
      std::set<fs::path>& headers = units[source];
      const std::vector<fs::path>& more = includes_of(waiting.back());
      waiting.pop_back();
      std::ranges::copy_if(more, std::back_inserter(waiting),
                           [&](const fs::path& header) { return headers.insert(header).second; });
    }
  });
  return units;
}

}  // namespace playproof
