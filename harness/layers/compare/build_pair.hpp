#pragma once

#include <functional>
#include <optional>

#include "layers/compare/base.hpp"
#include "layers/compare/change.hpp"

namespace playproof::compare {

struct CompareOptions {
  /// Over all stages.
  std::int64_t ticks = 0;
  std::uint32_t seed = 1;
  int workers = 1;
  /// Ends the hunt after the first round that finds anything.
  bool first = false;
  /// The report's folder.
  fs::path out;
  HostTraits host_traits = nullptr;
  /// Told how much of the hunt is done, from 0 to 1.
  std::function<void(double)> progress;
};

/// What is known of one game's two builds before they are played.
struct BuildPair {
  /// Its game listens to the controls of both builds.
  const Project& project;
  const Game& game;
  const Base& base;
  const CompareOptions& options;
  GameDescription before;
  GameDescription after;
  Change change;
  /// The stages whose files differ.
  std::vector<std::string> changed_stages;

  std::int64_t budget() const { return options.ticks; }
};

}  // namespace playproof::compare
