#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "core/session.hpp"
#include "explore/observe/coverage.hpp"
#include "explore/observe/visits.hpp"
#include "explore/run/explorer_state.hpp"
#include "project/project.hpp"

// A lane is one independent, seeded line of fuzzing on one stage. It runs in slices, in workers,
// and all that it knows passes from one slice to the next as a LaneState.
namespace playproof {

struct Lane {
  TapeSetup setup;
  std::uint32_t seed = 0;
  /// Witnesses and other tapes to start from.
  std::vector<Trail> guides;
  /// If true, the lane keeps to variations of its guides, and never starts afresh.
  bool stays_near = false;
  /// Its ticks are dear, so its first slices are short.
  bool is_of_program = false;
};

/// A failure as a lane met it, before it is shrunk or confirmed.
struct Sighting {
  Failure failure;
  std::string tape;
  /// For a crash or hang.
  std::string stack;
  /// How many ticks the lane had played.
  std::int64_t lane_ticks = 0;
};
PLAYPROOF_FIELDS(Sighting, failure, tape, stack, lane_ticks)

/// Of a program.
struct SeenScreen {
  std::int64_t tick = 0;
  std::vector<double> signs;
  std::string tape;
};
PLAYPROOF_FIELDS(SeenScreen, tick, signs, tape)

struct LaneState {
  std::int64_t ticks = 0;
  std::int64_t slices = 0;
  /// Crashes and hangs, weighed by what they cost.
  std::int64_t deaths = 0;
  std::int64_t states = 0;
  std::int64_t guides_followed = 0;
  /// Guides that killed a worker.
  std::vector<std::int64_t> fatal_guides;
  std::vector<Sighting> sightings;
  /// The "sometimes" declarations that have come true.
  std::vector<std::string> seen;
  std::vector<Visits> visits;
  /// The code that has run, in order; none unless the program is traced.
  std::vector<Site> sites;
  ExplorerState explorer;
  /// What a program was not allowed to do.
  std::vector<std::string> refusals;
  std::vector<SeenScreen> screens;
  /// The signature of a program's hang or nondeterminism, which has just ended the slice.
  std::string setback;
  /// The program reads its pixels, so nothing is dared with it.
  bool is_careful = false;
};
PLAYPROOF_FIELDS(LaneState, ticks, slices, deaths, states, guides_followed, fatal_guides, sightings,
                 seen, visits, sites, explorer, refusals, screens, setback, is_careful)

/// How far a slice has got. Kept in shared memory, it outlives a crash.
struct SliceProgress {
  std::int64_t ticks = 0;
  std::int64_t guide = -1;
};

struct Slice {
  /// The lane's count of ticks at which the slice ends. A new failure ends it sooner.
  std::int64_t until_ticks = 0;
  /// A game may take longer to make its textures than a short slice takes to play.
  bool draws = true;
  std::optional<std::chrono::steady_clock::time_point> deadline;
};

class Objective;

/// Follows the lane's guides, explores to the end of the slice, and brings `state` up to date.
/// `draw_share` is how much of the ticks may go to drawing.
void explore_lane(Objective& objective, const Lane& lane, const Slice& slice, LaneState& state,
                  SliceProgress& progress, double draw_share, const Aim& aim = {});

/// To the rarest states that a lane has found. `session` is of its stage.
std::vector<Trail> rarest_trails(const Session& session, const LaneState& state, std::size_t most);

}  // namespace playproof
