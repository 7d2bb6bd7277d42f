#pragma once

#include "layers/oracles/rig.hpp"

namespace playproof::oracles {

/// One number of a program, at each tick of a stretch. It is NaN where it has no value.
struct Track {
  std::string name;
  /// It is a place, and not a count.
  bool glides = false;
  bool is_whole = false;
  std::vector<double> values;
};
PLAYPROOF_FIELDS(Track, name, glides, is_whole, values)

struct Tracks {
  /// The loop that the program was in at first.
  std::uint32_t loop = 0;
  std::vector<Track> all;

  const Track* find(const std::string& name) const;
};
PLAYPROOF_FIELDS(Tracks, loop, all)

/// Whether the hero's place is known by its variables. If not, tracks follow what is drawn.
bool has_position(const Project& project, const Game& game);

/// When a program has got its display.
enum class Since : std::uint8_t { launch, first_tick };

/// From that tick to the trail's end, on a display of this rate. None if it fails or quits.
Tracks tracks_of(Rig& rig, const Trail& trail, std::int64_t from, int rate,
                 Since since = Since::launch);

/// How far one track strays from others, each taken from where it began and a few ticks either way.
struct Straying {
  /// With its sign, as a share of how far any of them goes.
  double share = 0;
  std::size_t index = 0;
};
Straying straying_of(const Track& track, std::span<const Track> usual);

/// The indices at which it changes.
std::vector<double> changes_of(const Track& track);

}  // namespace playproof::oracles
