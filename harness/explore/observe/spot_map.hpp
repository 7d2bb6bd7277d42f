#pragma once

#include <span>
#include <vector>

#include "playproof/rng.hpp"

#include "explore/corpus/hash_map.hpp"
#include "explore/corpus/tree.hpp"
#include "explore/observe/roles.hpp"

namespace playproof {

/// Where play has been, and where it should set out from next. A *spot* is one body in one cell
/// in one situation. Each has a few *entries*: states that were there in different ways. A
/// *formation* is all the bodies of a crowded game, each in some part of the map.
class SpotMap {
 public:
  using EntryId = std::uint32_t;
  static constexpr EntryId no_entry = std::numeric_limits<EntryId>::max();

  struct Entry {
    NodeId node = no_node;
    /// The entry before it on its route.
    EntryId before = no_entry;
    /// As for Spot.
    std::int32_t distance = 0;
    std::uint32_t tries = 0;
    std::uint32_t spot = 0;
    /// Entries of one manner have the same speeds and flags.
    std::uint32_t manner = 0;
    std::uint32_t formation = 0;
    /// It is not to be set out from.
    bool lost = false;
  };

  /// What a state is to the map.
  struct Sight {
    bool new_spot = false;
    /// No body has been there in this situation, however the flags stood.
    bool new_place = false;
    /// It is in some spot in a new way.
    bool is_new = false;
    /// How often play has been in that spot, or else in its least known one.
    std::uint32_t visits = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t spot = 0;
    std::uint32_t manner = 0;
  };

  /// Forgets every spot, so each entry must be entered again.
  void redraw(const std::vector<Role>& roles);
  /// Tells states in one spot apart more finely from now on.
  void refine() { ++fineness_; }

  /// Unless `all`, only the bodies that `changes` concern are looked at.
  Sight observe(std::span<const double> values, std::span<const FieldReader::Change> changes,
                bool all);
  /// Play goes on from a state that is so far from the start.
  void set_distance(std::int32_t distance) { distance_ = distance; }
  std::int32_t distance() const { return distance_; }
  /// How the flags stood at the latest sample.
  std::uint64_t context() const { return flags_; }

  EntryId add(Entry entry);
  void enter(EntryId id, const Sight& sight);
  Entry& operator[](EntryId id) { return entries_[id]; }
  const Entry& operator[](EntryId id) const { return entries_[id]; }
  EntryId size() const { return static_cast<EntryId>(entries_.size()); }
  EntryId furthest() const;

  EntryId choose(Rng& rng);
  /// What came of setting out from an entry.
  void credit(EntryId id, double gain);
  /// Whether it has many bodies, each of which must often go a long way to get anywhere new.
  bool is_crowded() const;

  std::size_t bytes() const;

 private:
  struct Spot {
    std::vector<EntryId> entries;
    /// A few cells each way.
    std::uint32_t region = 0;
    std::uint32_t situation = 0;
    std::uint32_t ground = 0;
    std::uint32_t tries = 0;
    std::uint32_t visits = 0;
    /// From the start, in steps from cell to cell, by the shortest way that play has taken.
    std::int32_t distance = std::numeric_limits<std::int32_t>::max();
  };
  struct Situation {
    std::vector<std::uint32_t> spots;
    std::vector<std::uint32_t> formations;
    std::uint32_t tries = 0;
    /// How many of its leaves' bits differ from the first situation's.
    int remoteness = 0;
  };
  /// One body in one cell, in whatever situation.
  struct Ground {
    std::uint32_t visits = 0;
    std::int32_t distance = std::numeric_limits<std::int32_t>::max();
  };
  struct Formation {
    std::vector<EntryId> entries;
    std::uint32_t tries = 0;
    /// The greater, the further every body has come.
    double advance = 1;
  };
  struct Body {
    /// The leaves of its places, and the cells in a unit of each.
    std::vector<std::pair<std::size_t, double>> axes;
    std::vector<std::size_t> details;
    // At the latest sample.
    std::uint64_t cell = 0;
    std::uint64_t trend = 0;
    std::uint32_t ground = 0;
  };
  struct Yield {
    double gain = 0;
    double tries = 0;
  };

  static std::uint64_t cell_of(const Body& body, std::span<const double> values, double scale);
  std::uint64_t manner_of(const Body& body, std::span<const double> values) const;
  void note_situation(std::span<const double> values);
  void observe_body(Body& body, std::span<const double> values, bool all, Sight& sight);
  double cost_of(const Spot& spot) const;
  const Situation& choose_situation(Rng& rng) const;
  EntryId choose_entry(Rng& rng);
  EntryId entry_in(const Spot& spot, Rng& rng) const;

  std::vector<Role> roles_;
  std::vector<Body> bodies_;
  std::vector<std::size_t> situation_leaves_;
  std::vector<double> first_values_;
  /// Those that belong to no body.
  std::vector<std::size_t> flag_leaves_;
  bool shows_speeds_ = false;
  int fineness_ = 0;

  // At the latest sample.
  std::uint32_t situation_ = 0;
  std::uint64_t formation_ = 0;
  std::uint64_t flags_ = 0;
  std::int32_t distance_ = 0;

  std::vector<Entry> entries_;
  std::vector<Spot> spots_;
  std::vector<Situation> situations_;
  std::vector<std::uint32_t> region_tries_;
  std::vector<Ground> grounds_;
  std::vector<Formation> formations_;
  HashIndex formation_index_;
  HashIndex ground_index_;
  std::vector<Yield> manners_;
  HashSet places_;
  HashIndex spot_index_;
  HashIndex region_index_;
  HashIndex situation_index_;
  HashIndex manner_index_;
  HashSet ways_;
  std::vector<std::uint32_t> fresh_spots_;
};

}  // namespace playproof
