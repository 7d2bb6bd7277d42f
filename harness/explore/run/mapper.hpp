#pragma once

#include <vector>

#include "explore/observe/deaths.hpp"
#include "explore/observe/spot_map.hpp"
#include "explore/run/executor.hpp"

namespace playproof {

/// Samples play often, learns from it what the fields mean, and keeps a SpotMap of where it has
/// been.
class Mapper {
 public:
  struct Sample {
    /// The round seems to be lost.
    bool lost = false;
    /// It may be, so play on to see.
    bool in_doubt = false;
    /// The places have moved by a small step.
    bool moved = false;
    SpotMap::Sight sight;
  };

  /// The session is at the start of a round. `earlier` are the `nodes` of another mapper of the
  /// tree.
  Mapper(Executor& executor, const Leaves& leaves, std::vector<NodeId> earlier);

  /// Play is sampled at the depths that are multiples of this.
  int sample_ticks() const { return sample_ticks_; }
  double samples_a_second() const { return samples_a_second_; }

  /// Play has jumped to the present state, which is at a node. Returns whether its spot is new.
  bool jump();
  /// `pressed` are the keys that went down since the last sample. A state that is new to the map is
  /// owed a call of `add`.
  const Sample& sample(Keys pressed);
  void add(NodeId node);
  const Sample& latest() const { return latest_; }

  /// Whether what has been seen calls for `revise`. Until then, news may be false.
  bool must_revise() const;
  /// Between episodes: it may play, and go to any node.
  void revise(Rng& rng);

  SpotMap& map() { return map_; }
  const RoleLearner& roles() const { return learner_; }
  std::vector<NodeId> nodes() const;
  /// How many ticks of play it has seen.
  std::int64_t ticks() const { return learner_.samples() * sample_ticks_; }
  std::int64_t ticks_at_new_spot() const { return ticks_at_new_spot_; }
  std::size_t bytes() const { return map_.bytes() + bytes_of_table(entry_of_); }

 private:
  void find_inert_leaves(Rng& rng);
  void redraw();

  Executor* executor_;
  int sample_ticks_;
  double samples_a_second_;
  FieldReader reader_;
  RoleLearner learner_;
  DeathDetector deaths_;
  SpotMap map_;
  HashIndex entry_of_;
  /// They are put on the map once the roles have settled.
  std::vector<NodeId> earlier_;
  std::int64_t ticks_at_new_spot_ = 0;
  std::int64_t ticks_at_refining_ = 0;
  std::int64_t next_revision_ticks_ = 0;
  std::int64_t next_influence_ticks_;

  Sample latest_;
  SpotMap::EntryId last_entry_ = SpotMap::no_entry;
  /// The entries from this one on were made since the places last moved.
  SpotMap::EntryId first_still_entry_ = 0;
};

}  // namespace playproof
