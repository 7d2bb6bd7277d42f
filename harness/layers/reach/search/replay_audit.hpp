#pragma once

#include <optional>
#include <vector>

#include "playproof/rng.hpp"

#include "layers/reach/search/fresh_process.hpp"
#include "layers/reach/search/samples.hpp"

namespace playproof::reach {

/// Tests a search of a foreign game against the game itself. Some of the search's states, and a
/// little play beyond each, must be the same from the state that was saved before the search as
/// from `init` in a fresh process. What a saved state misses then differs, as the search has since
/// changed it.
class ReplayAudit {
 public:
  /// Make it before the search. With no `fresh` process it does nothing.
  ReplayAudit(Session& session, const FreshProcess* fresh);

  /// One without fields is only played beyond.
  void add(std::vector<Sample> samples);
  /// If the search `has_verdict`, it is also enough that the game was seen to escape its snapshots.
  std::optional<Unfaithful> run(bool has_verdict);

 private:
  std::optional<Unfaithful> test(const Sample& sample, Rng& rng);

  Session* session_;
  const FreshProcess* fresh_;
  Session::Bookmark start_;
  std::vector<Sample> samples_;
};

}  // namespace playproof::reach
