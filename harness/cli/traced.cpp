#include "cli/traced.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "explore/source_text.hpp"
#include "explore/tracer.hpp"
#include "host/job.hpp"
#include "host/own_build.hpp"
#include "system/log.hpp"

namespace playproof {
namespace {

bool is_behind_sources(const Project& project, const fs::path& program) {
  return std::ranges::any_of(project.games(), [&](const GameEntry& entry) {
    return has_newer_source(project.game_folder(entry.game), program);
  });
}

}  // namespace

void catch_up_with_sources(const Project& project) {
  const fs::path runner = runner_program();
  const std::optional<CmakeBuild> build = tracer == nullptr ? build_of(runner) : std::nullopt;
  if (!build || !FileSet{build->sources, ".toml"}.holds(project.root() / settings_file_name) ||
      !is_behind_sources(project, runner)) {
    return;
  }
  log_info(fmt::format("a source is newer than {}; building it", shown(runner)));
  const fs::file_time_type before = fs::last_write_time(runner);
  if (const std::optional<std::string> log = build_target(build->folder, runner.filename())) {
    throw BadInput("the working tree does not build:\n" + *log);
  }
  if (fs::last_write_time(runner) != before) {
    become_program(runner);
  }
}

std::optional<fs::path> fresh_traced_program() {
  const fs::path runner = runner_program();
  const fs::path traced = traced_program();
  const std::optional<CmakeBuild> build = build_of(runner);
  std::string why = fs::exists(traced) ? "" : shown(traced) + " is missing";
  if (build && (!why.empty() || is_newer(runner, traced))) {
    log_info(fmt::format("building the traced copy of {}", shown(runner)));
    const std::string target = runner.filename().string() + "_traced_runner";
    why = build_target(build->folder, target) ? "the target " + target + " does not build" : "";
  }
  if (why.empty()) {
    return traced;
  }
  log_warning(
      fmt::format("{}, so the games are not traced: play is steered by their fields alone, and "
                  "which lines ran is not known",
                  why));
  return std::nullopt;
}

void become_traced() {
  if (const std::optional<fs::path> traced =
          tracer == nullptr ? fresh_traced_program() : std::nullopt) {
    become_program(*traced);
  }
}

}  // namespace playproof
