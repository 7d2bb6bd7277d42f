#include "project/build/sanitized_runner.hpp"

#include <fmt/format.h>

#include "platform/folder_lock.hpp"
#include "platform/log.hpp"
#include "platform/workers/worker.hpp"
#include "project/build/own_build.hpp"
#include "project/build/provenance.hpp"
#include "project/build/side_build.hpp"

namespace playproof {
namespace {

fs::path sanitized_file(const Game& game) {
  return traced_program().replace_filename("sanitized-" + game.name);
}

bool is_made_from_own_sources(const fs::path& copy) {
  return fs::exists(copy) && record_text_in(copy) == record_text_in("/proc/self/exe");
}

}  // namespace

std::string obstacle_to_sanitizing_runner(const Game& game) {
  const bool can_build =
      build_of(runner_program()) && own_provenance(".").record().games.contains(game.name);
  return can_build || is_made_from_own_sources(sanitized_file(game))
             ? ""
             : "this runner lies in no build folder, so no copy with sanitizers can be made";
}

fs::path sanitized_runner(const Game& game) {
  const WatchdogPause waiting;
  fs::path copy = sanitized_file(game);
  const std::optional<CmakeBuild> build = build_of(runner_program());
  if (build && !is_made_from_own_sources(copy)) {
    const Descriptor lock = lock_folder(copy.parent_path(), "the build");
    log_info(fmt::format("building {} with sanitizers", game.name));
    const std::string target =
        fmt::format("{}_sanitized_{}", runner_program().filename().string(), game.name);
    if (const std::optional<std::string> log = build_target(build->folder, target)) {
      throw NoSanitizedBuild(
          fmt::format("the target {} does not build:{}", target, log_excerpt(*log)));
    }
  }
  if (!is_made_from_own_sources(copy)) {
    throw NoSanitizedBuild(shown(copy) + " is missing, or made from other sources");
  }
  return copy;
}

}  // namespace playproof
