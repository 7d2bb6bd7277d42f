#pragma once

#include <map>

#include "checks/terrain.hpp"

namespace guardians {

/// A stage's terrain for each set of gates that have opened for good, worked out when first needed.
class Atlas {
 public:
  Atlas(const Stage& stage, const Tuning& tuning);

  const Stage& stage() const { return *stage_; }
  /// The bells and braziers that can only help: they open no gate that is also of use when shut.
  ThingSet harmless_latches() const { return harmless_latches_; }

  /// Valid until the next call.
  const Terrain& terrain_of(const State& state) {
    const ThingSet gone = state.active & lasting_gates_;
    return gone == latest_gone_ ? *latest_ : turn_to(gone);
  }

 private:
  const Terrain& turn_to(ThingSet gone);

  const Stage* stage_;
  const Tuning* tuning_;
  /// The gates that need nothing but bells, braziers, locks and other such gates.
  ThingSet lasting_gates_;
  std::map<ThingSet, Terrain> terrains_;
  ThingSet latest_gone_ = 0;
  const Terrain* latest_ = nullptr;
  ThingSet harmless_latches_ = 0;
};

}  // namespace guardians
