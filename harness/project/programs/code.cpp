#include "project/programs/code.hpp"

#include <algorithm>

#include "inspect/debug_info.hpp"
#include "inspect/dwarf/code_map.hpp"
#include "project/programs/sources.hpp"

namespace playproof {
namespace {

std::vector<std::pair<std::string, dwarf::CodeMap>> code_maps_of(const Project& project,
                                                                 const Game& game) {
  std::vector<std::pair<std::string, dwarf::CodeMap>> maps;
  for (const std::string& file : files_of_program(project, game)) {
    maps.emplace_back(file, dwarf::code_map_of(project.inspection(game).debug().file(file)));
  }
  return maps;
}

void add_lines(const dwarf::CodeMap& map, std::span<const std::string> names, Site first,
               LineMap& lines) {
  // The optimiser moves code about, but leaves the marks of statements where they were.
  LineMap strays;
  for (const dwarf::CodeMap::Row& row : map.rows) {
    if (!names[row.source].empty()) {
      LineSites& sites = (row.begins_statement ? lines : strays)[{names[row.source], row.line}];
      sites.blocks.push_back(first + row.site);
      sites.by_column.emplace_back(row.column, first + row.site);
    }
  }
  lines.merge(strays);
}

}  // namespace

ProgramCode code_of_program(const Project& project, const Game& game) {
  const SourceTree tree(project);
  ProgramCode code;
  Site first = 0;
  for (const auto& [file, map] : code_maps_of(project, game)) {
    std::vector<std::string> names;
    for (const std::string& source : map.sources) {
      const fs::path place = tree.place_of(source);
      names.push_back(place.empty() ? place : place.lexically_relative(project.root()));
    }
    add_lines(map, names, first, code.lines);
    for (const auto& [name, entry] : map.functions) {
      const bool has_line = entry.line > 0 && !names[entry.source].empty();
      code.functions.push_back(
          {name, has_line ? SourceLine{names[entry.source], entry.line} : SourceLine(),
           first + entry.site});
    }
    code.is_optimised = code.is_optimised || map.is_optimised;
    first += static_cast<Site>(map.offsets.size());
  }
  return code;
}

void trace_from_now(const Project& project, const Game& game) {
  if (game.is_program) {
    project.inspection(game).is_traced = true;
  }
}

void prepare_tracing(const Project& project, const Game& game) {
  if (std::vector<FileSites>& sites = project.inspection(game).sites; sites.empty()) {
    for (auto& [file, map] : code_maps_of(project, game)) {
      sites.push_back({file, std::move(map.offsets)});
    }
  }
}

}  // namespace playproof
