#include "project/build/side_build.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <functional>

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "platform/cache.hpp"
#include "platform/folder_lock.hpp"
#include "platform/tree_copy.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_log_lines = 12;

fs::path spelling_of(const fs::path& top, const CmakeBuild& build) {
  fs::path spelt = build.cache.at("CMAKE_HOME_DIRECTORY").value;
  std::error_code error;
  while (!fs::equivalent(spelt, top, error) && spelt != spelt.root_path()) {
    spelt = spelt.parent_path();
  }
  return spelt == spelt.root_path() ? top : spelt;
}

/// `text` with each path that begins with `folder` replaced by what `move` makes of it.
std::string with_paths_moved(std::string text, const std::string& folder,
                             const std::function<std::string(const fs::path&)>& move) {
  for (std::size_t at = 0; (at = text.find(folder, at)) != std::string::npos;) {
    const bool is_whole = at == 0 && text.find(';') == std::string::npos;
    const std::size_t end =
        is_whole ? text.size()
                 : std::min(text.find_first_of("; ,\"'", at + folder.size()), text.size());
    const fs::path path = text.substr(at, end - at);
    const bool is_within = at + folder.size() == end || text[at + folder.size()] == '/';
    const std::string moved =
        is_within ? move(path.string().substr(std::min(folder.size() + 1, end - at))) : "";
    text.replace(at, moved.empty() ? 0 : end - at, moved);
    at += moved.empty() ? folder.size() : moved.size();
  }
  return text;
}

std::string joined(const fs::path& folder, const fs::path& rest) {
  return rest.empty() ? folder : folder / rest;
}

}  // namespace

CmakeCache settings_in(const CmakeCache& cache) {
  CmakeCache settings = cache;
  std::erase_if(settings, [](const auto& setting) {
    const CacheEntry& entry = setting.second;
    return entry.type == "INTERNAL" || entry.type == "STATIC" || entry.value.ends_with("NOTFOUND");
  });
  return settings;
}

SideBuild::SideBuild(CmakeBuild own, fs::path top, const std::string& purpose)
    : own_(std::move(own)),
      top_(std::move(top)),
      spelt_top_(spelling_of(top_, own_)),
      folder_(fs::weakly_canonical(cache_folder()) / purpose /
              hash_text(digest_values(own_.folder.string() + top_.string()))),
      lock_(lock_folder(folder_, "the " + purpose)) {}

fs::path SideBuild::place_in(const fs::path& tree, const fs::path& own_place) const {
  return own_place == top_ ? tree : (tree / own_place.lexically_relative(top_)).lexically_normal();
}

fs::path SideBuild::build_in(const fs::path& tree) const {
  const bool is_inside = lies_within(own_.folder, own_.sources) && own_.folder != own_.sources;
  return place_in(tree, is_inside ? own_.folder : own_.sources / "build-playproof");
}

fs::path SideBuild::program_in(const fs::path& tree) const {
  return build_in(tree) / "bin" / runner_program().filename();
}

void SideBuild::copy_into(const fs::path& tree,
                          const std::map<fs::path, std::string>& replaced) const {
  copy_tree(top_, tree, {folder_.parent_path().parent_path()}, replaced);
}

std::string SideBuild::value_in(const fs::path& tree, const std::string& value) const {
  const auto move = [&](const fs::path& rest) {
    const bool is_built = own_.folder != own_.sources && lies_within(top_ / rest, own_.folder);
    return !is_built && fs::exists(tree / rest) ? joined(tree, rest) : "";
  };
  const std::string moved = with_paths_moved(value, top_, move);
  return moved == value ? with_paths_moved(value, spelt_top_, move) : moved;
}

std::optional<std::string> SideBuild::configure(const fs::path& tree, const CmakeCache& settings,
                                                const fs::path& build) const {
  std::vector<std::string> words{"-S", place_in(tree, own_.sources),          "-B", build,
                                 "-G", own_.cache.at("CMAKE_GENERATOR").value};
  for (const auto& [name, entry] : settings) {
    words.push_back(fmt::format("-D{}:{}={}", name, entry.type, value_in(tree, entry.value)));
  }
  // A playproof that the project fetches is the same on both sides, and is not fetched again.
  if (const fs::path fetched = own_.folder / "_deps/playproof-src"; fs::exists(fetched)) {
    words.push_back("-DFETCHCONTENT_SOURCE_DIR_PLAYPROOF=" + fetched.string());
  }
  return run_cmake(words);
}

std::optional<std::string> SideBuild::build(const fs::path& tree,
                                            const CmakeCache& settings) const {
  const std::optional<std::string> log = configure(tree, settings, build_in(tree));
  return log ? log : build_target(build_in(tree), runner_program().filename());
}

CmakeCache SideBuild::defaults_of(const fs::path& tree, CmakeCache settings, bool& failed) const {
  std::error_code error;
  // What the project has fetched serves here too, as nothing is built.
  for (const fs::path& fetched : fs::directory_iterator(own_.folder / "_deps", error)) {
    if (std::string name = fetched.filename(); name.ends_with("-src")) {
      name.resize(name.rfind('-'));
      std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::toupper(c); });
      settings.try_emplace("FETCHCONTENT_SOURCE_DIR_" + name, CacheEntry{"PATH", fetched});
    }
  }
  const fs::path build = folder_ / "defaults";
  fs::remove_all(build);
  failed = configure(tree, settings, build).has_value();
  CmakeCache defaults = cache_in(build);
  fs::remove_all(build);
  const fs::path own_build = own_.cache.at("CMAKE_CACHEFILE_DIR").value;
  for (auto& [name, entry] : defaults) {
    for (const auto& [from, to] : {std::pair(build, own_build), {tree, spelt_top_}}) {
      entry.value = with_paths_moved(
          entry.value, from, [&top = to](const fs::path& rest) { return joined(top, rest); });
    }
  }
  return defaults;
}

std::string SideBuild::excerpt_of(const std::string& log) const {
  const fs::path file = folder_ / "build.log";
  write_file(file, log);
  return "the whole log is in " + file.string() + log_excerpt(log);
}

std::string log_excerpt(const std::string& log) {
  const std::vector<std::string_view> lines = split(trimmed(log), '\n');
  auto line = std::ranges::find_if(lines, [](std::string_view text) {
    return text.find("error:") != std::string_view::npos || text.starts_with("CMake Error");
  });
  line = line == lines.end()
             ? lines.end() - std::min<std::ptrdiff_t>(std::ssize(lines), most_log_lines)
             : line;
  std::string excerpt;
  for (std::size_t count = 0; line != lines.end() && count < most_log_lines; ++line, ++count) {
    excerpt += "\n  " + abbreviated(*line, 300);
  }
  return excerpt;
}

}  // namespace playproof
