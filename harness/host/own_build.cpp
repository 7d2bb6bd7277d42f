#include "host/own_build.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "host/worker.hpp"
#include "system/log.hpp"
#include "system/subprocess.hpp"

namespace playproof {

fs::path runner_program() {
  fs::path self = own_executable();
  const fs::path folder = self.parent_path();
  if (self.filename() == "traced" && folder.parent_path().filename() == "libexec") {
    return folder.parent_path().parent_path() / "bin" / folder.filename();
  }
  return self;
}

fs::path traced_program() {
  const fs::path runner = runner_program();
  return runner.parent_path().parent_path() / "libexec" / runner.filename() / "traced";
}

std::optional<CmakeBuild> build_of(const fs::path& program) {
  CmakeBuild build{.folder = program.parent_path().parent_path()};
  const fs::path file = build.folder / "CMakeCache.txt";
  if (program.parent_path().filename() != "bin" || !fs::exists(file)) {
    return std::nullopt;
  }
  const std::string text = read_file(file);
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t colon = line.find(':');
    const std::size_t sign = line.find('=');
    if (!line.starts_with('#') && !line.starts_with("//") && colon < sign &&
        sign != std::string_view::npos) {
      build.cache[std::string(line.substr(0, colon))] = {
          std::string(line.substr(colon + 1, sign - colon - 1)),
          std::string(line.substr(sign + 1))};
    }
  }
  // CMake refuses a build folder that has been moved or copied.
  if (std::error_code error;
      !fs::equivalent(build.cache["CMAKE_CACHEFILE_DIR"].value, build.folder, error)) {
    return std::nullopt;
  }
  build.sources = fs::weakly_canonical(build.cache["CMAKE_HOME_DIRECTORY"].value);
  return build;
}

std::optional<fs::path> built_game_folder(const std::string& game) {
  const fs::path recipe =
      runner_program().parent_path().parent_path() / "libexec/games" / (game + ".web");
  if (std::error_code error; !fs::exists(recipe, error)) {
    return std::nullopt;
  }
  const std::string lines = read_file(recipe);
  return lines.substr(0, lines.find('\n'));
}

std::optional<std::string> build_target(const fs::path& folder, const std::string& target) {
  const WatchdogPause waiting;
  const std::string keep_going = fs::exists(folder / "build.ninja") ? "-k0" : "-k";
  const SubprocessResult run =
      run_subprocess({.words = {"cmake", "--build", folder, "--target", target, "--parallel",
                                std::to_string(processor_count()), "--", keep_going}});
  return run.status == 0 ? std::nullopt : std::optional(run.out + run.err);
}

void become_program(const fs::path& program) {
  const std::string line = read_file("/proc/self/cmdline");
  std::vector<char*> words;
  for (std::size_t at = 0; at < line.size(); at = line.find('\0', at) + 1) {
    words.push_back(const_cast<char*>(&line[at]));
  }
  words.push_back(nullptr);
  release_stdout();
  execv(program.c_str(), words.data());
  throw MachineLacks(fmt::format("cannot start {}: {}", shown(program), std::strerror(errno)));
}

}  // namespace playproof
