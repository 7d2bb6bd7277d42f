#include "cli/traced.hpp"

#include <fmt/core.h>

#include "explore/observe/tracer.hpp"
#include "platform/folder_lock.hpp"
#include "platform/log.hpp"
#include "project/build/provenance.hpp"

namespace playproof {
namespace {

/// Empty if the traced copy will do.
std::string fault_of(const fs::path& traced) {
  if (!fs::exists(traced)) {
    return shown(traced) + " is missing";
  }
  return record_text_in(traced) == record_text_in("/proc/self/exe")
             ? ""
             : shown(traced) + " is made from other sources";
}

}  // namespace

std::optional<fs::path> fresh_traced_program() {
  const fs::path runner = runner_program();
  const fs::path traced = traced_program();
  const std::optional<CmakeBuild> build = build_of(runner);
  std::string why = fault_of(traced);
  if (build && !why.empty()) {
    const Descriptor lock = lock_folder(traced.parent_path(), "the build");
    log_info(fmt::format("building the traced copy of {}", shown(runner)));
    const std::string target = runner.filename().string() + "_traced_runner";
    why = build_target(build->folder, target) ? "the target " + target + " does not build"
                                              : fault_of(traced);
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
