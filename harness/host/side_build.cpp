#include "host/side_build.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "system/folder_lock.hpp"
#include "system/subprocess.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_log_lines = 12;

fs::path cache_folder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache != nullptr && *cache == '/') {
    return fs::path(cache) / "playproof";
  }
  if (home == nullptr) {
    throw BadInput("neither XDG_CACHE_HOME nor HOME is set, so there is nowhere to build");
  }
  return fs::path(home) / ".cache/playproof";
}

/// What this build was configured with, but for what CMake found out for itself in its own folders.
std::vector<std::string> configuration_of(const CmakeBuild& build) {
  std::vector<std::string> words{"-G", build.cache.at("CMAKE_GENERATOR").value};
  for (const auto& [name, entry] : build.cache) {
    const bool is_local =
        lies_within(entry.value, build.folder) || lies_within(entry.value, build.sources);
    if (entry.type != "INTERNAL" && entry.type != "STATIC" && !entry.value.empty() &&
        !entry.value.ends_with("NOTFOUND") && !is_local) {
      words.push_back(fmt::format("-D{}:{}={}", name, entry.type, entry.value));
    }
  }
  // A playproof that the project fetches is the same on both sides, and is not fetched again.
  if (const fs::path fetched = build.folder / "_deps/playproof-src"; fs::exists(fetched)) {
    words.push_back("-DFETCHCONTENT_SOURCE_DIR_PLAYPROOF=" + fetched.string());
  }
  return words;
}

}  // namespace

SideBuild::SideBuild(CmakeBuild own, fs::path top, const std::string& purpose)
    : own_(std::move(own)),
      top_(std::move(top)),
      configuration_(configuration_of(own_)),
      folder_(cache_folder() / purpose /
              hash_text(digest_values(own_.folder.string() + join(configuration_, "\n")))),
      lock_(lock_folder(folder_, "the " + purpose)) {}

fs::path SideBuild::place_in(const fs::path& tree, const fs::path& own_place) const {
  return (tree / own_place.lexically_relative(top_)).lexically_normal();
}

fs::path SideBuild::build_in(const fs::path& tree) const {
  return place_in(tree,
                  lies_within(own_.folder, own_.sources) ? own_.folder : own_.sources / "build");
}

fs::path SideBuild::program_in(const fs::path& tree) const {
  return build_in(tree) / "bin" / runner_program().filename();
}

std::optional<std::string> SideBuild::build(const fs::path& tree,
                                            std::vector<std::string> settings) const {
  std::vector<std::string> words{"cmake", "-S", place_in(tree, own_.sources), "-B", build_in(tree)};
  words.insert(words.end(), configuration_.begin(), configuration_.end());
  std::ranges::move(settings, std::back_inserter(words));
  const SubprocessResult configured = run_subprocess({.words = words});
  return configured.status != 0 ? configured.out + configured.err
                                : build_target(build_in(tree), runner_program().filename());
}

std::string SideBuild::excerpt_of(const std::string& log) const {
  const fs::path file = folder_ / "build.log";
  write_file(file, log);
  const std::vector<std::string_view> lines = split(trimmed(log), '\n');
  auto line = std::ranges::find_if(lines, [](std::string_view text) {
    return text.find("error:") != std::string_view::npos || text.starts_with("CMake Error");
  });
  line = line == lines.end()
             ? lines.end() - std::min<std::ptrdiff_t>(std::ssize(lines), most_log_lines)
             : line;
  std::string excerpt = "the whole log is in " + file.string();
  for (std::size_t count = 0; line != lines.end() && count < most_log_lines; ++line, ++count) {
    excerpt += "\n  " + abbreviated(*line, 300);
  }
  return excerpt;
}

}  // namespace playproof
