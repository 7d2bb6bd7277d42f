#include "project/build/web_build.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/log.hpp"
#include "project/build/provenance.hpp"

namespace playproof {

fs::path web_module_beside(const fs::path& program, const std::string& game) {
  return fs::path(program.parent_path().parent_path().string() + "-web") / "modules" /
         (game + ".js");
}

std::optional<fs::path> web_module_at_hand(const Project& project, const Game& game) {
  const fs::path file = web_module_beside(runner_program(), game.name);
  std::error_code error;
  const fs::file_time_type built =
      fs::last_write_time(fs::path(file).replace_extension(".built"), error);
  const Provenance own = own_provenance(project.root());
  if (error || !own.build() || !fs::exists(file) ||
      !lies_within(project.root(), own.places().home)) {
    return std::nullopt;
  }
  std::vector<fs::path> inputs = own.written_files_of_play(game.name);
  std::ranges::move(all_files_below(project.game_folder(game)), std::back_inserter(inputs));
  if (std::ranges::any_of(inputs, [&](const fs::path& input) {
        return input.extension() != ".tape" && fs::last_write_time(input, error) > built;
      })) {
    return std::nullopt;
  }
  return file;
}

void build_web_module(const fs::path& program, const std::string& game) {
  const std::optional<CmakeBuild> build = build_of(program);
  if (!build) {
    throw BadInput(
        fmt::format("{} does not lie in a CMake build, so it has no web build", shown(program)));
  }
  log_info(fmt::format("building {} for the web", game));
  if (const std::optional<std::string> log = build_target(build->folder, game + "_web_module")) {
    if (log->find("Emscripten is missing") != std::string::npos) {
      throw MachineLacks("the web build needs Emscripten 4: put emcmake on the PATH");
    }
    const std::size_t first_error = std::min(log->find("error"), log->size() - 1);
    throw BadInput(fmt::format("{} does not build for the web: {}", game,
                               abbreviated(log->substr(log->rfind('\n', first_error) + 1), 1000)));
  }
}

}  // namespace playproof
