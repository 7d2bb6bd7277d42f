#include "layers/golden/wanted.hpp"

#include <algorithm>

#include <fnmatch.h>

namespace playproof {
namespace {

void add_wanted(const Game& game, const SceneTape& scene, std::set<std::string> shots,
                std::vector<Wanted>& wanted) {
  const auto same = std::ranges::find_if(wanted, [&](const Wanted& other) {
    return other.game == &game && other.scene.name == scene.name;
  });
  if (same == wanted.end()) {
    wanted.push_back({&game, scene, std::move(shots)});
  } else {
    same->shots.merge(shots);
  }
}

}  // namespace

bool ShotFilter::picks(const std::string& name, std::span<const std::string> names) const {
  if (pattern.empty() || name == pattern) {
    return true;
  }
  return (name.starts_with(pattern + "/") || fnmatch(pattern.c_str(), name.c_str(), 0) == 0) &&
         std::ranges::count(names, pattern) == 0;
}

std::vector<ShotFilter> parse_filters(const Project& project, std::span<const std::string> words) {
  std::vector<ShotFilter> filters;
  for (const std::string& word : words) {
    const std::size_t slash = std::min(word.find('/'), word.size());
    filters.push_back(
        {&project.game(word.substr(0, slash)), word.substr(std::min(slash + 1, word.size()))});
  }
  for (const GameEntry& entry : words.empty() ? project.games() : std::span<const GameEntry>()) {
    filters.push_back({&entry.game, ""});
  }
  return filters;
}

std::vector<Wanted> wanted_shots(const Project& project, std::span<const std::string> words) {
  std::vector<Wanted> wanted;
  for (const ShotFilter& filter : parse_filters(project, words)) {
    const std::vector<SceneTape> scenes = scenes_of(project, *filter.game);
    std::vector<std::string> names;
    for (const SceneTape& scene : scenes) {
      std::ranges::copy(scene.goldens(), std::back_inserter(names));
    }
    // A shot's name picks that shot alone, even if its scene has the same name.
    const bool names_shot = std::ranges::count(names, filter.pattern) > 0;
    bool matched = filter.pattern.empty();
    for (const SceneTape& scene : scenes) {
      const bool whole = !names_shot && filter.picks(scene.name, {});
      std::set<std::string> shots;
      std::ranges::copy_if(
          scene.goldens(), std::inserter(shots, shots.end()),
          [&](const std::string& shot) { return whole || filter.picks(shot, names); });
      if (whole && !scene.error.empty()) {
        throw BadInput(scene.error);
      }
      if (!shots.empty()) {
        matched = true;
        add_wanted(*filter.game, scene, std::move(shots), wanted);
      }
    }
    if (!matched) {
      throw BadInput(unknown_name("shot", filter.pattern, names));
    }
  }
  if (wanted.empty()) {
    throw BadInput("there is no scene with a shot to approve");
  }
  return wanted;
}

}  // namespace playproof
