// A CMake cache does not say which of its values a person chose, and which are only the working
// tree's defaults. A base gets the first kind, and keeps its own defaults.
#pragma once

#include <string>
#include <vector>

#include "playproof/describe.hpp"

#include "project/build/side_build.hpp"

namespace playproof::compare {

struct ChosenSettings {
  struct Default {
    std::string name;
    std::string value;
  };

  /// One configuration of the working tree from nothing.
  struct Round {
    /// The names of the settings that it was given.
    std::vector<std::string> given;
    /// Of those that came out otherwise than in the runner's build, and so were chosen.
    std::vector<Default> defaults;
  };

  std::vector<std::string> names;
  std::vector<Round> rounds;
  /// The working tree did not configure until it was given all the rest.
  bool has_defaults_among_them = false;
};
PLAYPROOF_FIELDS(ChosenSettings::Default, name, value)
PLAYPROOF_FIELDS(ChosenSettings::Round, given, defaults)
PLAYPROOF_FIELDS(ChosenSettings, names, rounds, has_defaults_among_them)

/// Configures a copy of the working tree from nothing, and sees what comes out otherwise.
ChosenSettings chosen_settings(const SideBuild& side);

/// Those settings, as the runner's build has them.
CmakeCache own_values_of(const SideBuild& side, const std::vector<std::string>& names);

/// What to configure a base with. Where a choice came from the working tree's presets, the base
/// gets what its own say.
CmakeCache settings_for_base(const SideBuild& side, const ChosenSettings& chosen,
                             const fs::path& tree, std::vector<std::string>& doubts);

/// A default that has changed is not tried by a build which overrides it.
std::vector<std::string> doubts_about_defaults(const SideBuild& side, const ChosenSettings& chosen,
                                               const fs::path& tree);

}  // namespace playproof::compare
