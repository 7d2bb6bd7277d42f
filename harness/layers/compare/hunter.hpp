#pragma once

#include <string>
#include <vector>

#include "explore/run/lane.hpp"
#include "layers/compare/build_pair.hpp"
#include "layers/compare/twin.hpp"

namespace playproof::compare {

/// The plainest case that a hunt has met of one field, cue or labelled thing differing.
struct CandidateDivergence {
  Sense sense = Sense::state;
  std::string key;
  /// All that differed in that tick, itself too.
  std::vector<std::string> company;
  /// A plain tape that ends at that tick.
  std::string tape;
  View view;
  std::int64_t ticks = 0;
  bool cheats = false;
  /// The longest guide with no cheat along which it differed, as a tape; empty if there is none.
  std::string guide;
  /// As for a TickDivergence.
  bool is_sequel = false;

  bool is_like(const CandidateDivergence& other) const {
    return sense == other.sense && key == other.key;
  }
  /// Less is plainer.
  auto rank() const { return std::tuple(cheats, is_sequel, company.size(), ticks); }
};
PLAYPROOF_FIELDS(CandidateDivergence, sense, key, company, tape, view, ticks, cheats, guide,
                 is_sequel)

struct HuntState {
  LaneState lane;
  std::vector<CandidateDivergence> candidates;
  /// Why one of the builds cannot play the lane, if it cannot.
  std::string refusal;
  bool draws_natively = false;
};
PLAYPROOF_FIELDS(HuntState, lane, candidates, refusal, draws_natively)

/// Keeps the plainer of two candidates that are alike.
void add_candidate(std::vector<CandidateDivergence>& candidates, CandidateDivergence candidate);

/// Plays a lane on both builds, up to a count of its ticks or to the base's death. It runs game
/// code, so call it in a worker.
HuntState hunt_slice(const BuildPair& builds, MirrorProcess& mirror, const Lane& lane,
                     HuntState state, std::int64_t until_ticks, SliceProgress& progress);

}  // namespace playproof::compare
