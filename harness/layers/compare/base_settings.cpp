#include "layers/compare/base_settings.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "platform/json.hpp"
#include "project/build/build_record.hpp"

namespace playproof::compare {
namespace {

/// Each round may bring out more settings, as when a package is found or an option is switched on.
constexpr std::size_t most_rounds = 8;

/// Without these a tree may not configure at all.
bool is_about_machine(const std::string& name, const CacheEntry& entry) {
  constexpr std::array names{"CMAKE_C_COMPILER",  "CMAKE_CXX_COMPILER",   "CMAKE_MAKE_PROGRAM",
                             "CMAKE_PREFIX_PATH", "CMAKE_TOOLCHAIN_FILE", "playproof_DIR",
                             "PLAYPROOF_GIT"};
  // An entry with no type was never declared, and so has no default.
  return entry.type == "UNINITIALIZED" || std::ranges::count(names, name) > 0 ||
         (name.starts_with("FETCHCONTENT_SOURCE_DIR_") && !entry.value.empty());
}

/// Options go first, as other defaults may follow from them.
ChosenSettings::Round round_for(const CmakeCache& open, const CmakeCache& defaults) {
  ChosenSettings::Round options;
  ChosenSettings::Round others;
  for (const auto& [name, entry] : open) {
    if (const auto found = defaults.find(name);
        found != defaults.end() && found->second.value != entry.value) {
      (entry.type == "BOOL" ? options : others).defaults.push_back({name, found->second.value});
    }
  }
  return options.defaults.empty() ? others : options;
}

/// By preset and name.
using PresetValues = std::map<std::pair<std::string, std::string>, std::string>;

PresetValues presets_in(const fs::path& sources) {
  const Json file = Json::parse(contents_if_any(sources / "CMakePresets.json").value_or("{}"),
                                nullptr, false, true);
  PresetValues values;
  for (const Json& preset : file.is_object() ? file.value("configurePresets", Json()) : Json()) {
    const Json variables = preset.value("cacheVariables", Json::object());
    for (const auto& [name, given] : variables.items()) {
      const Json value = given.is_object() ? given.value("value", Json()) : given;
      if (value.is_string() || value.is_boolean()) {
        values[{preset.value("name", ""), name}] =
            value.is_string() ? value.get<std::string>()
                              : std::string(value == true ? "TRUE" : "FALSE");
      }
    }
  }
  return values;
}

}  // namespace

CmakeCache own_values_of(const SideBuild& side, const std::vector<std::string>& names) {
  CmakeCache settings;
  for (const std::string& name : names) {
    settings[name] = side.own().cache.at(name);
  }
  return settings;
}

ChosenSettings chosen_settings(const SideBuild& side) {
  const fs::path tree = side.folder() / "working-tree";
  side.copy_into(tree);
  ChosenSettings chosen;
  CmakeCache open;
  for (const auto& [name, entry] : settings_in(side.own().cache)) {
    if (is_about_machine(name, entry)) {
      chosen.names.push_back(name);
    } else if (!name.starts_with("FETCHCONTENT_SOURCE_DIR_")) {
      open[name] = entry;
    }
  }
  bool failed = false;
  while (chosen.rounds.size() < most_rounds) {
    ChosenSettings::Round round =
        round_for(open, side.defaults_of(tree, own_values_of(side, chosen.names), failed));
    if (round.defaults.empty()) {
      break;
    }
    round.given = chosen.names;
    for (const auto& [name, value] : round.defaults) {
      chosen.names.push_back(name);
      open.erase(name);
    }
    chosen.rounds.push_back(std::move(round));
  }
  chosen.has_defaults_among_them = failed || chosen.rounds.size() == most_rounds;
  for (const auto& [name, entry] : chosen.has_defaults_among_them ? open : CmakeCache()) {
    chosen.names.push_back(name);
  }
  fs::remove_all(tree);
  return chosen;
}

CmakeCache settings_for_base(const SideBuild& side, const ChosenSettings& chosen,
                             const fs::path& tree, std::vector<std::string>& doubts) {
  CmakeCache settings = own_values_of(side, chosen.names);
  const PresetValues now = presets_in(side.own().sources);
  const PresetValues before = presets_in(side.place_in(tree, side.own().sources));
  PresetValues changed;
  std::ranges::set_symmetric_difference(now, before, std::inserter(changed, changed.end()));
  for (const auto& [key, value] : changed) {
    const auto& [preset, name] = key;
    const auto own = side.own().cache.find(name);
    if (own == side.own().cache.end()) {
      continue;
    }
    if (!now.contains(key) || now.at(key) != own->second.value) {
      doubts.push_back(fmt::format(
          "the preset {} has changed {}, and this build is not known to follow it", preset, name));
    } else if (before.contains(key)) {
      settings[name] = {own->second.type, before.at(key)};
    } else {
      settings.erase(name);
    }
  }
  return settings;
}

std::vector<std::string> doubts_about_defaults(const SideBuild& side, const ChosenSettings& chosen,
                                               const fs::path& tree) {
  std::vector<std::string> doubts;
  for (const ChosenSettings::Round& round : chosen.rounds) {
    bool failed = false;
    const CmakeCache before = side.defaults_of(tree, own_values_of(side, round.given), failed);
    for (const auto& [name, value] : round.defaults) {
      if (const auto old = before.find(name); old != before.end() && old->second.value != value) {
        doubts.push_back(fmt::format(
            "the default of {} went from \"{}\" to \"{}\", but both builds have \"{}\", as this "
            "one's CMake cache does; to try the default, run: cmake -U{} {}",
            name, old->second.value, value, side.own().cache.at(name).value, name,
            shown(side.own().folder)));
      }
    }
  }
  return doubts;
}

}  // namespace playproof::compare
