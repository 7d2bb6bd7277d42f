#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/state.hpp"

namespace guardians {

/// What the lie of the land says about which places are as good as one another. It errs toward
/// telling places apart: that costs a search time, where the other error would cost it a route.
class Terrain {
 public:
  struct Spot {
    /// For each beast: a number shared by the tiles between which it can go, both ways, whatever
    /// the gates, columns, stones and night things are doing.
    std::array<std::uint16_t, 3> region{};
    /// A number shared by neighbouring tiles on which a stone is of no use to the fox or the
    /// magpie.
    std::uint16_t stone_run = 0;
    /// Air, with nothing in it that stops or moves a flier.
    bool open = false;
    /// A gate that may yet shut, or a column: what a body here could hold open, still or be moved
    /// by.
    bool touchy = false;
    /// Something that a jump could be for is within Haetae's range.
    bool worth_a_hop = false;
    /// Something that walking cannot get the fox to is within the range of a leap from here.
    bool worth_a_leap = true;
    /// On a floor that goes on to one side, with room to hop on and off a stone here.
    bool in_the_open = false;
    /// A stone may come here, and the magpie has room to leave for somewhere it is not in the way.
    bool idle_perch = false;
    /// The night things whose beats are near, one bit each; and those that pass through.
    std::uint32_t near_beats = 0;
    std::uint32_t beats = 0;
  };

  /// `gone` are gates that are open for good, and so count as air.
  Terrain(const Stage& stage, const Tuning& tuning, ThingSet gone);

  const Spot& at(int x, int y) const {
    const bool inside = x >= 0 && x < stage_->width && y >= 0 && y < stage_->height;
    return inside ? spots_[index_of(x, y)] : outside_;
  }
  const Spot& at(Tile tile) const { return at(tile.x, tile.y); }

  /// The beats that pass over a plate or a scale.
  std::uint32_t weighing_beats() const { return weighing_beats_; }

 private:
  int index_of(int x, int y) const { return y * stage_->width + x; }
  bool has(int x, int y, unsigned flags) const;
  bool is_clear(Who who, int x, int y) const;
  bool is_safe_to_wait_in(Who who, int x, int y) const;
  bool is_near_a_trigger(int x, int y) const;
  bool is_featureless(int left, int top, int right, int bottom) const;

  bool tempts_a_leap(int x, int y, Tile from, int climb) const;
  bool stands_clear(int x, int y) const;
  int far_bank(int x, int y, int widest) const;

  void mark_beats();
  void mark_stone_places();
  void mark_regions(Who who, int climb, int widest_gap);
  void mark_leaps(const Tuning& tuning);
  void mark_stone_runs(int climb);

  const Stage* stage_;
  ThingSet gone_;
  std::vector<Spot> spots_;
  Spot outside_;
  /// Where a stone might ever come to rest.
  std::vector<bool> stone_places_;
  std::uint32_t weighing_beats_ = 0;
};

}  // namespace guardians
