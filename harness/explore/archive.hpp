#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "playproof/rng.hpp"

#include "explore/novelty.hpp"
#include "explore/trail.hpp"

namespace playproof {

/// The moments that a lane may go back to, as a tree of input. It holds no saved states, so it is
/// small, and means the same in any process.
class Archive {
 public:
  using Index = std::int32_t;
  static constexpr Index none = -1;

  struct Moment {
    Index parent = none;
    /// The first moment that was reached from this one.
    Index next = none;
    std::int32_t opening = 0;
    std::uint32_t seed = 0;
    /// The input since the parent.
    std::uint32_t first_event = 0;
    std::uint32_t events = 0;
    std::int32_t ticks = 0;
    /// The ticks since the opening.
    std::int32_t depth = 0;
    /// What was new about it.
    std::optional<Novelty::Feature> feature;
    std::uint32_t picks = 0;
    /// From `Novelty::look`; 0 until it is known.
    std::uint32_t look = 0;
    /// Nothing can be learnt by playing on from it.
    bool shunned = false;
  };

  /// `saved` is empty, or from `save`.
  explicit Archive(std::string_view saved);
  std::string save() const;

  Index size() const { return static_cast<Index>(moments_.size()); }
  const Moment& operator[](Index index) const { return moments_[index]; }
  const std::string& opening_of(Index index) const { return openings_[moments_[index].opening]; }

  Index add_root(std::uint32_t seed, const std::string& opening);
  Index add(Index parent, const Route& route, std::optional<Novelty::Feature> feature);

  void set_look(Index index, std::uint32_t look);
  /// Any moment with this look that has been played on from, or none.
  Index look_alike(std::uint32_t look, Rng& rng) const;

  /// Favours moments whose feature is rare and that have seldom been picked.
  Index pick(const Novelty& novelty, Rng& rng);
  /// The ends of branches, the rarest first.
  std::vector<Index> rarest_ends(const Novelty& novelty, std::size_t most) const;

  /// Shuns the moments on the way to this one that lie at least this deep.
  void shun(Index index, std::int64_t depth);

  /// The latest moment at least `ticks` before this one, or else its root.
  Index earlier(Index index, std::int64_t ticks) const;
  /// `from` is on the way to `to`.
  Route route_between(Index from, Index to) const;
  Route route_from_parent(Index index) const;
  /// What was first played after a moment, for about this long.
  Route route_onward(Index index, std::int64_t ticks) const;
  Trail trail_to(Index index, TapeSetup setup) const;

 private:
  std::int64_t staleness(Index index, const Novelty& novelty) const;
  void extend(Route& route, Index index) const;

  std::vector<Moment> moments_;
  std::vector<TimedEvent> events_;
  std::vector<std::string> openings_;
  std::unordered_map<std::uint32_t, std::vector<Index>> by_look_;
};

}  // namespace playproof
