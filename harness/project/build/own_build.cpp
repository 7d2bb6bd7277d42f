#include "project/build/own_build.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

/// What compilers, linkers and build tools print when the fault is not in the sources.
constexpr std::array signs_of_machine_trouble{"No space left on device",
                                              "Disk quota exceeded",
                                              "File too large",
                                              "Cannot allocate memory",
                                              "out of memory",
                                              "virtual memory exhausted",
                                              "Resource temporarily unavailable",
                                              "Input/output error",
                                              "Killed",
                                              "Terminated",
                                              "terminated with signal",
                                              "Subprocess killed",
                                              "interrupted by user",
                                              "playproof_recorder: error"};

std::string machine_trouble_in(const SubprocessResult& run) {
  if (!run.trouble.empty()) {
    return run.trouble;
  }
  const std::string log = run.out + run.err;
  for (const std::string_view line : split(log, '\n')) {
    // A compiler quotes sources after a bar, and their names within quotes.
    const bool may_be_source =
        line.find(" | ") != std::string_view::npos || line.find("‘") != std::string_view::npos;
    if (!may_be_source && std::ranges::any_of(signs_of_machine_trouble, [&](const char* sign) {
          return line.find(sign) != std::string_view::npos;
        })) {
      return abbreviated(trimmed(line), 300);
    }
  }
  return "";
}

}  // namespace

fs::path runner_program() {
  fs::path self = own_executable();
  const fs::path folder = self.parent_path();
  if (const std::string name = self.filename();
      (name == "traced" || name.starts_with("sanitized-")) &&
      folder.parent_path().filename() == "libexec") {
    return folder.parent_path().parent_path() / "bin" / folder.filename();
  }
  return self;
}

fs::path traced_program() {
  const fs::path runner = runner_program();
  return runner.parent_path().parent_path() / "libexec" / runner.filename() / "traced";
}

CmakeCache cache_in(const fs::path& folder) {
  const fs::path file = folder / "CMakeCache.txt";
  const std::string text = fs::exists(file) ? read_file(file) : "";
  CmakeCache cache;
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t colon = line.find(':');
    const std::size_t sign = line.find('=');
    if (!line.starts_with('#') && !line.starts_with("//") && colon < sign &&
        sign != std::string_view::npos) {
      cache[std::string(line.substr(0, colon))] = {
          std::string(line.substr(colon + 1, sign - colon - 1)),
          std::string(line.substr(sign + 1))};
    }
  }
  return cache;
}

std::optional<CmakeBuild> build_of(const fs::path& program) {
  if (program.parent_path().filename() != "bin") {
    return std::nullopt;
  }
  CmakeBuild build{.folder = program.parent_path().parent_path()};
  build.cache = cache_in(build.folder);
  // CMake refuses a build folder that has been moved or copied.
  if (std::error_code error;
      !fs::equivalent(build.cache["CMAKE_CACHEFILE_DIR"].value, build.folder, error)) {
    return std::nullopt;
  }
  build.sources = fs::weakly_canonical(build.cache["CMAKE_HOME_DIRECTORY"].value);
  return build;
}

std::optional<std::string> run_cmake(std::vector<std::string> arguments) {
  const WatchdogPause waiting;
  arguments.insert(arguments.begin(), "cmake");
  std::string trouble;
  for (int attempt = 0; attempt < 2; ++attempt) {
    // The log must be in English; and the LC_ variables, unlike this one, are part of ccache's key.
    const SubprocessResult run =
        run_subprocess({.words = arguments, .environment = {{"LANGUAGE", "C"}}});
    if (run.status == 0) {
      return std::nullopt;
    }
    if (trouble = machine_trouble_in(run); trouble.empty()) {
      return run.out + run.err;
    }
  }
  throw MachineTrouble(met_twice(fmt::format("{}: {}", shell_line(arguments), trouble)), true);
}

std::optional<std::string> build_target(const fs::path& folder, const std::string& target) {
  const std::string keep_going = fs::exists(folder / "build.ninja") ? "-k0" : "-k";
  return run_cmake({"--build", folder, "--target", target, "--parallel",
                    std::to_string(processor_count()), "--", keep_going});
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
