#pragma once

#include <unordered_map>
#include <vector>

#include "core/session.hpp"
#include "inspect/census.hpp"
#include "inspect/inspection.hpp"
#include "layers/compare/item_divergence.hpp"

namespace playproof::compare {

/// The variables of two builds of a program, matched by their paths.
class VariablePair {
 public:
  struct Side {
    Session* session = nullptr;
    Inspection* inspection = nullptr;
  };
  /// How much a variable says of play.
  enum class Weight : std::uint8_t {
    /// The hero's place or speed.
    place,
    /// Lives, a score or a level; or a probe that the settings name.
    count,
    /// A probe that is a state with names, such as won and lost.
    mode,
    other,
  };
  struct Difference {
    const Census::Value* before = nullptr;
    const Census::Value* after = nullptr;
    Weight weight = Weight::other;
    /// The latest step has written it. Anything else may be memory that was never set.
    bool was_written = false;
    /// It did not differ before that step.
    bool is_new = false;
  };

  VariablePair(Side base, Side changed);

  /// Both have jumped to other states.
  void forget() { has_looked_ = false; }
  void before_step();
  /// The weightiest come first. They are valid until the next step.
  std::vector<Difference> after_step();
  ItemDivergence item_for(const Difference& difference, bool described);

 private:
  /// One build's values at one moment.
  class Look {
   public:
    void take(const Side& side);
    const Census& census() const { return census_; }
    /// It is likely to be at that index.
    const Census::Value* find(std::uint64_t key, std::size_t index) const;

   private:
    Census census_;
    mutable std::unordered_map<std::uint64_t, const Census::Value*> by_key_;
  };

  Weight weight_of(const Census::Value& value);
  bool is_freed(const Difference& difference) const;

  std::array<Side, 2> sides_;
  std::array<Look, 2> now_;
  std::array<Look, 2> earlier_;
  bool has_looked_ = false;
  std::unordered_map<std::uint64_t, Weight> weights_;
};

}  // namespace playproof::compare
