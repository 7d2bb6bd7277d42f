#include "project/programs/building.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "project/programs/programs.hpp"
#include "project/programs/sources.hpp"

namespace playproof {
namespace {

constexpr const char* built_variable = "PLAYPROOF_BUILT_PROGRAMS";

struct CompiledFile {
  std::string file;
  /// Empty if it was newer than the program when that was first seen.
  std::string digest;
  /// The sources that include it, or itself.
  std::vector<std::string> units;
};
PLAYPROOF_FIELDS(CompiledFile, file, digest, units)

std::vector<CompiledFile> compiled_into(const Project& project, const std::string& program) {
  std::map<fs::path, std::vector<std::string>> users;
  for (const auto& [source, headers] : SourceTree(project).units_of(program)) {
    users[source].push_back(source);
    for (const fs::path& header : headers) {
      users[header].push_back(source);
    }
  }
  std::vector<CompiledFile> files;
  files.reserve(users.size());
  for (const auto& [file, units] : users) {
    files.push_back({file, is_newer(file, program) ? "" : digest_of_contents(file), units});
  }
  return files;
}

std::vector<CompiledFile> stale_sources(const Project& project, const Game& game) {
  std::vector<CompiledFile> stale;
  for (const std::string& program : files_of_program(project, game)) {
    std::ranges::copy_if(
        project.cache().remembered("sources of " + identity_of(program) + project.root().string(),
                                   [&] { return compiled_into(project, program); }),
        std::back_inserter(stale), [](const CompiledFile& each) {
          return each.digest.empty() || each.digest != digest_of_contents(each.file);
        });
  }
  return stale;
}

/// A Makefile may not know of a header, and misses a file that was put back with its old time.
void touch_what_must_be_compiled(const Project& project, const Game& game) {
  for (const CompiledFile& changed : stale_sources(project, game)) {
    for (const std::string& unit : changed.units) {
      if (std::error_code error; !is_newer(unit, program_file_of(project, game))) {
        fs::last_write_time(unit, fs::file_time_type::clock::now(), error);
      }
    }
  }
}

void insist_on_fresh_program(const Project& project, const Game& game, const std::string& build) {
  const std::vector<CompiledFile> stale = stale_sources(project, game);
  if (!stale.empty()) {
    throw BadInput(fmt::format(
        "{} is stale: {}{} changed since it was built; {}", shown(program_file_of(project, game)),
        shown(stale.front().file),
        stale.size() == 1 ? " has" : fmt::format(" and {} more have", stale.size() - 1),
        build.empty() ? fmt::format("build it, or give [games.{}] a build command", game.name)
                      : fmt::format("\"{}\" does not mend that, so build it from nothing", build)));
  }
}

}  // namespace

void build_programs(const Project& project) {
  const auto& programs = project.settings().programs;
  if (const char* built = std::getenv(built_variable);
      programs.empty() || (built != nullptr && built == project.root())) {
    return;
  }
  for (const auto& [game, settings] : programs) {
    if (!settings.build.empty()) {
      touch_what_must_be_compiled(project, project.game(game));
    }
  }
  std::set<std::string> done{""};
  for (const auto& [game, settings] : programs) {
    if (done.insert(settings.build).second) {
      log_info(fmt::format("building {}: {}", game, settings.build));
      if (const std::optional<std::string> log = run_build(settings.build, project.root())) {
        throw BadInput(fmt::format("{} does not build: {}", game, *log));
      }
    }
  }
  for (const auto& [game, settings] : programs) {
    insist_on_fresh_program(project, project.game(game), settings.build);
  }
  setenv(built_variable, project.root().c_str(), 1);
}

void forget_building_programs() {
  unsetenv(built_variable);
}

}  // namespace playproof
