#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/interpreter.hpp"
#include "layers/golden/stored.hpp"

namespace playproof {

/// What came of playing a scene.
struct Shooting {
  struct Taken {
    std::string name;
    Shot shot;
    Masking masking;
  };
  /// The first frame in which a picture rule was broken.
  struct Breach {
    PictureProblem problem;
    View view;
    std::int64_t tick = 0;
    /// With the place of the problem outlined.
    Image image;
  };

  std::vector<Taken> shots;
  std::map<std::string, Breach> breaches;
  /// How many frames the picture rules were checked on.
  int frames = 0;
  /// Why the scene did not play to its end, and at which line.
  std::optional<Failure> failure;
  int line = 0;
  /// The first tick at which a `checkpoint` did not match.
  std::optional<std::int64_t> diverged_at;
};

/// Gives an interpreter the game and stage that the scene's tape leaves out.
void set_up_for(const SceneTape& scene, const Game& game, Interpreter& interpreter);

/// Runs game code and GL, so call it in a worker. Throws BadInput and MachineLacks.
Shooting shoot(const Project& project, const Game& game, const SceneTape& scene);

/// What a shot gives any renderer to draw.
struct ShotOutline {
  std::string name;
  int width = 0;
  int height = 0;
  /// As in its record.
  std::string state;
  std::string drawing;

  friend bool operator==(const ShotOutline&, const ShotOutline&) = default;
};
PLAYPROOF_FIELDS(ShotOutline, name, width, height, state, drawing)

/// Runs game code, but needs no GL.
std::vector<ShotOutline> outlines_of(const Project& project, const Game& game,
                                     const SceneTape& scene);

/// A tape file that `run` can play as this scene: its own, or else a copy in `folder` with the game
/// and stage filled in.
fs::path playable_tape(const Game& game, const SceneTape& scene, const fs::path& folder);

}  // namespace playproof
