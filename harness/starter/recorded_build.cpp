#include "starter/recorded_build.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/log.hpp"
#include "platform/processors.hpp"
#include "platform/subprocess.hpp"

namespace playproof {
namespace {

using Command = std::vector<std::string>;

/// Nothing that it makes is kept, so it is made quickly. After a failure it leaves an empty file,
/// so that a missing library does not hide the rest of the build.
constexpr std::string_view recorder = R"sh(#!/bin/sh
name=${0##*/}
PATH=$PLAYPROOF_OWN_PATH
[ -n "$PLAYPROOF_CALLS" ] || exec "$name" "$@"
printf '%s\0' "$(pwd -P)" "$name" "$@" >"$(mktemp "$PLAYPROOF_CALLS/XXXXXXXX")"
case $name in ar | *-ar | *-ar-*) exec "$name" "$@" ;; esac
output='' compiles='' last=''
for word; do
  [ "$last" != -o ] || output=$word
  case $word in
    -c) compiles=yes ;;
    *.c | *.cc | *.cpp | *.cxx) usual=${word##*/} ;;
    - | -E | /dev/null) exec "$name" "$@" ;;
  esac
  last=$word
done
[ -n "$output" ] || [ -z "$compiles" ] || output=${usual%.*}.o
[ -n "$output" ] || exec "$name" "$@"
"$name" "$@" -O0 -g0 -w -fno-lto || : >"$output"
)sh";

constexpr int longest_step_seconds = 180;

struct BuildWay {
  std::string file;
  /// These only prepare, and what they compile is not the game.
  std::vector<Command> configure;
  Command build;
};

std::string own_path() {
  const char* path = std::getenv("PATH");
  return path == nullptr ? "/usr/bin:/bin" : path;
}

void write_recorders(const fs::path& folder) {
  const fs::path script = folder / "recorder";
  write_file(script, recorder);
  fs::permissions(script, fs::perms::owner_all);
  const std::string path = own_path();
  for (const std::string_view programs : split(path, ':')) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(programs, ignored)) {
      if (!tool_called(entry.path()).empty()) {
        fs::create_hard_link(script, folder / entry.path().filename(), ignored);
      }
    }
  }
}

/// The options of the user's own CMake build, where just one is found.
Command chosen_cmake_options(const fs::path& game) {
  std::vector<fs::path> caches{game / "CMakeCache.txt"};
  for (const fs::directory_entry& entry : fs::directory_iterator(game)) {
    caches.push_back(entry.path() / "CMakeCache.txt");
  }
  std::erase_if(caches, [](const fs::path& cache) {
    std::error_code ignored;
    return !fs::is_regular_file(cache, ignored);
  });
  const std::string cache = caches.size() == 1 ? read_file(caches.front()) : "";
  Command options;
  for (const std::string_view line : split(cache, '\n')) {
    const auto has = [&](const char* part) { return line.find(part) != std::string::npos; };
    const bool is_own = !line.starts_with("CMAKE_") || line.starts_with("CMAKE_BUILD_TYPE:") ||
                        line.starts_with("CMAKE_C_FLAGS:") || line.starts_with("CMAKE_CXX_FLAGS:");
    if (is_own && !line.starts_with("//") && !line.starts_with('#') && !has(game.c_str()) &&
        (has(":BOOL=") || has(":STRING=") || has(":UNINITIALIZED="))) {
      options.push_back(fmt::format("-D{}", line));
    }
  }
  return options;
}

std::vector<BuildWay> ways_to_build(const fs::path& folder, const Workbench& bench) {
  const auto has = [&](const char* name) { return fs::is_regular_file(folder / name); };
  const auto ninja_in = [&](const char* build) {
    return Command{"ninja", "-k0", fmt::format("-j{}", processor_count()), "-C", bench / build};
  };
  const Command make{"make", "-k"};
  const Command configure{"sh", "-c", "chmod +x configure && ./configure"};
  std::vector<BuildWay> ways;
  if (has("CMakeLists.txt")) {
    Command cmake = chosen_cmake_options(bench.game());
    cmake.insert(cmake.begin(), {"cmake", "-S", ".", "-B", bench / "cmake", "-GNinja"});
    cmake.emplace_back("-DCMAKE_UNITY_BUILD=OFF");
    ways.push_back({"CMakeLists.txt", {cmake}, ninja_in("cmake")});
  }
  if (has("meson.build")) {
    ways.push_back({"meson.build", {{"meson", "setup", bench / "meson"}}, ninja_in("meson")});
  }
  if (has("configure") && !has("config.status")) {
    ways.push_back({has("configure.ac") ? "configure.ac" : "configure", {configure}, make});
  }
  for (const char* file : {"configure.ac", "configure.in"}) {
    if (has(file) && !has("config.status")) {
      ways.push_back({file, {{"autoreconf", "--force", "--install"}, configure}, make});
    }
  }
  for (const char* file : {"GNUmakefile", "makefile", "Makefile"}) {
    if (has(file) && !has("CMakeCache.txt")) {
      ways.push_back({file, {}, make});
      // For one that names its compiler by a path, or one that is not installed.
      if (!has("config.status")) {
        ways.push_back({file, {}, {"make", "-k", "-B", "CC=cc", "CXX=c++"}});
      }
      break;
    }
  }
  return ways;
}

/// Within the game's own.
fs::path folder_of_build(const Workbench& bench) {
  for (const char* within : {"", "src", "source", "Source", "code"}) {
    if (!ways_to_build(bench.game() / within, bench).empty()) {
      return within;
    }
  }
  return {};
}

std::vector<CompilerCall> calls_in(const fs::path& folder) {
  std::vector<std::string> records;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    records.push_back(read_file(entry.path()));
  }
  std::ranges::sort(records);
  std::vector<CompilerCall> calls;
  for (const std::string& record : records) {
    const std::vector<std::string_view> parts = split(record, '\0');
    if (parts.size() > 3) {
      const Command words(parts.begin() + 1, parts.end() - (parts.back().empty() ? 1 : 0));
      calls.push_back(compiler_call_of(words, parts.front()));
    }
  }
  std::erase_if(calls, [](const auto& call) { return call.makes == CompilerCall::Makes::nothing; });
  return calls;
}

/// Why it told nothing; or else empty.
std::string try_build(const BuildWay& way, const fs::path& folder, const Workbench& bench,
                      std::vector<CompilerCall>& calls) {
  const fs::path log = bench / "calls";
  fs::remove_all(log);
  fs::create_directory(log);
  const auto run = [&](const Command& words, bool recorded) {
    Subprocess step{.words = words, .folder = folder, .limit_seconds = longest_step_seconds};
    step.environment = {{"PATH", (bench / "bin").string() + ":" + own_path()},
                        {"PLAYPROOF_OWN_PATH", own_path()},
                        {"PLAYPROOF_CALLS", recorded ? log.string() : ""},
                        {"PWD", folder},
                        {"CCACHE_DISABLE", "1"}};
    for (const char* name : {"CC", "CXX", "DISPLAY", "MAKEFLAGS", "MFLAGS", "WAYLAND_DISPLAY"}) {
      step.environment.emplace_back(name, "");
    }
    return run_subprocess(step);
  };
  for (const Command& step : way.configure) {
    if (const SubprocessResult result = run(step, false); result.status != 0) {
      return first_error_in(result.out + result.err);
    }
  }
  const SubprocessResult result = run(way.build, true);
  calls = calls_in(log);
  const bool compiled = std::ranges::any_of(calls, [](auto& call) { return !call.units.empty(); });
  const bool linked = std::ranges::any_of(
      calls, [](const CompilerCall& call) { return call.makes == CompilerCall::Makes::program; });
  if (result.status != 0 && !(compiled && linked)) {
    return first_error_in(result.out + result.err);
  }
  return compiled ? "" : "it compiles no C or C++";
}

}  // namespace

RecordedBuild record_build(Workbench& bench) {
  const fs::path within = folder_of_build(bench);
  RecordedBuild build;
  std::set<std::string> failed;
  for (const BuildWay& way : ways_to_build(bench.game() / within, bench)) {
    const std::string file = within / way.file;
    if (failed.empty()) {
      write_recorders(bench / "bin");
    }
    log_info(fmt::format("Building a copy of the game by its {}, to see what it is made of", file));
    const std::string why = try_build(way, bench.copy_game() / within, bench, build.calls);
    if (why.empty()) {
      build.file = file;
      std::erase_if(build.failures,
                    [&](const std::string& each) { return each.starts_with(file); });
      return build;
    }
    if (failed.insert(file).second) {
      build.failures.push_back(
          fmt::format("{} could not be followed: {}", file, bench.with_game_at(why, ".")));
    }
  }
  build.calls.clear();
  return build;
}

}  // namespace playproof
