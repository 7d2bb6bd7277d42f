#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "explore/exhaustive/challenge.hpp"

namespace playproof {

/// The one strategy that can say that there is no way. It closes one resolution after another, and
/// then challenges the result. A layer that wants that verdict adds it to its explorer.
class Exhaustive final : public Strategy {
 public:
  struct Options {
    /// The goals are expected to be out of reach, so order the search for running dry soon.
    bool expect_exhaustion = false;
    /// 0 for the game's own resolution.
    int first_fineness = 0;
    /// For the many small searches of a hunt for dead ends, both: the cells and moves of all of
    /// them, and what they have shown. One that runs dry adds its cells.
    Abstraction* abstraction = nullptr;
    KnownCells* known = nullptr;
    /// It also sets out from every node on the way to these.
    std::vector<NodeId> leads;
  };

  Exhaustive(Explorer& owner, Options options);

  Bid bid() const override;
  void take_turn() override;

  /// Nothing is left to try.
  bool is_over() const { return challenge_ && challenge_->is_over(); }
  bool is_challenging() const { return challenge_.has_value(); }
  int resolutions_closed() const { return resolutions_closed_; }
  /// As for HiddenValues.
  std::string still_changing() const { return challenge_ ? challenge_->still_changing() : ""; }
  /// As for Closure.
  NodeId furthest() const;
  NodeId winnable() const;
  std::optional<Gap> take_gap() { return coarsest_ ? coarsest_->take_gap() : std::nullopt; }
  /// Valid once it has had a turn.
  Abstraction& abstraction() const { return *abstraction_; }
  std::size_t bytes() const;
  /// Adds the cells of every resolution that it has closed to the known ones.
  void mark_hopeless() const;

 private:
  void begin_finer();
  void note_closed(std::size_t index);
  void begin_challenge();

  Options options_;
  std::optional<Abstraction> own_abstraction_;
  Abstraction* abstraction_;
  int next_fineness_;
  int last_fineness_;
  int spares_used_ = 0;
  int resolutions_closed_ = 0;
  std::size_t turns_ = 0;
  std::int64_t ticks_ = 0;
  /// Those that run side by side take turns.
  std::vector<std::unique_ptr<Closure>> running_;
  /// Once it has closed.
  std::unique_ptr<Closure> coarsest_;
  std::optional<Challenge> challenge_;
  NodeId furthest_ = no_node;
  /// Of the finer resolutions: a few nodes of each, and many of the finest.
  std::vector<NodeId> finer_leads_;
  std::vector<NodeId> finest_nodes_;
  std::vector<std::pair<int, std::vector<std::uint64_t>>> closed_keys_;
};

}  // namespace playproof
