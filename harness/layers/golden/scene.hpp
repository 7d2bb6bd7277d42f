#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/project.hpp"

namespace playproof {

/// What a scene's `#:` lines ask for.
struct SceneOptions {
  struct Mask {
    std::string shot;
    std::string label;
  };

  /// Labelled items that are left out of a shot's comparison.
  std::vector<Mask> masks;
  /// The shots are checked against the picture rules, and have no goldens.
  bool rules_only = false;
  /// The picture rules are also checked in these windows and languages,
  std::vector<Window> sizes;
  std::vector<Language> languages;
  /// and, if this is not 0, every so many ticks.
  std::int64_t every = 0;
};

/// One playing of a tape in the golden folder. A tape with `{stage}` in a shot's name makes one of
/// these for each stage.
struct SceneTape {
  std::string name;
  /// Why the file is no scene. It then has nothing but its name.
  std::string error;
  Tape tape;
  SceneOptions options;
  std::string stage;
  bool for_each_stage = false;

  /// `{stage}` filled in.
  std::string shot_name(std::string written) const;
  /// The names of the goldens that it owns.
  std::vector<std::string> goldens() const;
};

/// All of a game's scenes, whichever stages are being checked.
std::vector<SceneTape> scenes_of(const Project& project, const Game& game);

/// The pictures and records that no scene owns. Throws BadInput if a scene cannot be read, since
/// its goldens would look like orphans.
std::vector<fs::path> orphans_of(const Project& project, const Game& game);

/// The name of the check of one of its shots.
std::string shot_check_name(const SceneTape& scene, const std::string& shot);

/// A digest of what its shots depend on: its tape, its stages, and the game's code outside checks/.
std::string sources_of_scene(const Project& project, const Game& game, const SceneTape& scene);

struct GoldenFiles {
  fs::path picture;
  fs::path record;
};
GoldenFiles files_of(const fs::path& folder, const std::string& shot);

}  // namespace playproof
