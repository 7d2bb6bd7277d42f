#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "playproof/game.hpp"

#include "inspect/declarations.hpp"
#include "platform/cache.hpp"
#include "program/host/breakpoints.hpp"

namespace playproof {

class DebugInfo;

/// What all the instances of a game in one process share, to be seen from within.
struct Inspection {
  Declarations declared;
  Cache cache;
  /// For a game that is linked into this program: which sources are its own.
  std::function<bool(const fs::path&)> is_own_source;
  /// A path of the settings that it lacks is then only absent, as may be in an older build.
  bool is_lenient = false;

  /// Nothing until they have been looked for.
  std::optional<Found> found;
  /// Sets those, for a foreign game that has no others.
  std::function<void()> find_probes;
  /// Where a program that is opened while it `is_traced` has breakpoints.
  std::vector<FileSites> sites;
  bool is_traced = false;

  DebugInfo& debug();
  std::span<const FoundProbe> found_probes() const {
    return found ? found->probes : std::span<const FoundProbe>();
  }

 private:
  std::shared_ptr<DebugInfo> debug_;
};

/// The game, with its variables and with all that its settings declare.
Game inspected(Game game, std::shared_ptr<Inspection> inspection);

}  // namespace playproof
