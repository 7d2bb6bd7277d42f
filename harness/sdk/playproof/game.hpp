#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "playproof/assets.hpp"
#include "playproof/detail/instance.hpp"
#include "playproof/input.hpp"
#include "playproof/page.hpp"
#include "playproof/stage.hpp"

// A game with its types erased: what `make_game` and `make_foreign_game` give.
namespace playproof {

/// A tunable's name and the value to give it, as a tape spells them.
struct Tune {
  std::string name;
  std::string value;

  friend bool operator==(const Tune&, const Tune&) = default;
};

struct Game {
  std::string name;
  std::string title;
  int ticks_per_second = 120;
  std::uint32_t default_seed = 1;
  Controls controls;
  bool draws = false;

  /// Stages that are built into the game.
  std::vector<std::string> stage_names;
  /// Such as ".toml", for a game whose stages are files in its stages/ folder.
  std::string stage_extension;
  const FieldType* tuning = nullptr;

  /// Throws BadInput for a malformed stage or tune. Call `init` or `start` on the result.
  std::function<std::unique_ptr<Instance>(const StageChoice&, std::span<const Tune>)> open;
  /// Its fields are only probes, and not the state that `save` gives.
  bool opaque = false;
  bool sounds = true;
  std::vector<AssetNeed> assets;
  /// It is a game's own executable, and its instances have a `program`.
  bool is_program = false;
  /// It is foreign, and its probes are to be found.
  bool lacks_probes = false;
  /// Each visit of a player has a seed of its own, below 2^31.
  bool fresh_seeds = false;
  PageWords page;
  /// A value of the type `tuning`; null for a game that is no value.
  const void* default_tuning = nullptr;
};

}  // namespace playproof
