#pragma once

#include <span>
#include <vector>

#include "playproof/rng.hpp"

#include "layers/reach/scout/roles.hpp"
#include "layers/reach/search/hash_table.hpp"
#include "layers/reach/search/tree.hpp"

namespace playproof::reach {

/// Where a scout has been, and where it should set out from next. A *spot* is one body in one cell
/// in one situation. Each has a few *camps*: states that were there in different ways.
class Chart {
 public:
  using CampId = std::uint32_t;
  static constexpr CampId no_camp = std::numeric_limits<CampId>::max();

  struct Camp {
    NodeId node = no_node;
    /// The camp before it on its route.
    CampId before = no_camp;
    /// The ticks from the start.
    std::int32_t depth = 0;
    std::uint32_t tries = 0;
    std::uint32_t spot = 0;
    /// Camps of one manner have the same speeds and flags.
    std::uint32_t manner = 0;
    /// It is not to be set out from.
    bool lost = false;
  };

  /// What a state is to the chart.
  struct Sight {
    bool new_spot = false;
    /// It is in some spot in a new way.
    bool is_new = false;
    /// How often play has been in that spot, or else in its least known one.
    std::uint32_t visits = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t spot = 0;
    std::uint32_t manner = 0;
  };

  /// Forgets every spot, so each camp must be entered again.
  void redraw(const std::vector<Role>& roles);
  /// Tells states in one spot apart more finely from now on.
  void refine() { ++fineness_; }

  /// Unless `all`, only the bodies that `changes` concern are looked at.
  Sight look(std::span<const double> values, std::span<const Gauges::Change> changes, bool all);
  /// How the flags stood at the latest look.
  std::uint64_t context() const { return flags_; }

  CampId add(Camp camp);
  void enter(CampId id, const Sight& sight);
  Camp& operator[](CampId id) { return camps_[id]; }
  CampId size() const { return static_cast<CampId>(camps_.size()); }
  CampId furthest() const;

  CampId choose(Rng& rng);
  /// What came of setting out from a camp.
  void credit(CampId id, double gain);

  std::size_t bytes() const;

 private:
  struct Spot {
    std::vector<CampId> camps;
    /// A few cells each way.
    std::uint32_t region = 0;
    std::uint32_t situation = 0;
    std::uint32_t tries = 0;
    std::uint32_t visits = 0;
    std::int32_t depth = std::numeric_limits<std::int32_t>::max();
  };
  struct Situation {
    std::vector<std::uint32_t> spots;
    std::uint32_t tries = 0;
    /// How many of its leaves' bits differ from the first situation's.
    int remoteness = 0;
  };
  struct Body {
    /// The leaves of its places, and the cells in a unit of each.
    std::vector<std::pair<std::size_t, double>> axes;
    std::vector<std::size_t> details;
    // At the latest look.
    std::uint64_t cell = 0;
    std::uint64_t trend = 0;
  };
  struct Yield {
    double gain = 0;
    double tries = 0;
  };

  static std::uint64_t cell_of(const Body& body, std::span<const double> values, double scale);
  std::uint64_t manner_of(const Body& body, std::span<const double> values) const;
  void note_situation(std::span<const double> values);
  void look_at(Body& body, std::span<const double> values, bool all, Sight& sight);
  double cost_of(const Spot& spot) const;
  const Spot& choose_spot(Rng& rng);
  CampId camp_in(const Spot& spot, Rng& rng) const;

  std::vector<Role> roles_;
  std::vector<Body> bodies_;
  std::vector<std::size_t> situation_leaves_;
  std::vector<double> first_values_;
  /// Those that belong to no body.
  std::vector<std::size_t> flag_leaves_;
  bool shows_speeds_ = false;
  int fineness_ = 0;

  // At the latest look.
  std::uint32_t situation_ = 0;
  std::uint64_t flags_ = 0;

  std::vector<Camp> camps_;
  std::vector<Spot> spots_;
  std::vector<Situation> situations_;
  std::vector<std::uint32_t> region_tries_;
  std::vector<Yield> manners_;
  HashTable spot_index_;
  HashTable region_index_;
  HashTable situation_index_;
  HashTable manner_index_;
  HashTable ways_;
  std::vector<std::uint32_t> fresh_spots_;
};

}  // namespace playproof::reach
