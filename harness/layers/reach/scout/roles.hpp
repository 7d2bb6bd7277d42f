#pragma once

#include <array>
#include <span>
#include <vector>

#include "layers/reach/search/gauges.hpp"

namespace playproof::reach {

/// What a leaf seems to stand for.
struct Role {
  enum class Kind : std::uint8_t {
    /// It seldom changes, as a room or a key in hand.
    situation,
    /// It goes both ways by small steps.
    place,
    /// Its sign is that of a place's next step.
    speed,
    /// It has few values and often changes, as facing or dashes left.
    flag,
    /// Any other that rises and falls, as a timer. Only whether it is zero matters.
    timer,
    /// A clock, a counter, a random generator, or what has no effect on any other leaf.
    noise,
  };

  Kind kind = Kind::situation;
  /// For a place, the size of a cell; for a speed, half of its greatest size.
  double grain = 0;
  /// A place that changes by more than this at once has been put somewhere else.
  double leap = 0;
  /// The places of one point share it, with the other leaves of the same record; -1 for none.
  int body = -1;
};

/// Learns the roles of a game's leaves from whatever play it is shown.
class RoleLearner {
 public:
  RoleLearner(const Gauges& gauges, double looks_a_second);

  /// The changes from one look to the next, and the keys that were pressed between them.
  void see(std::span<const Gauges::Change> changes, Keys pressed);
  /// Whether enough has been seen since the last `revise` that the roles may be others.
  bool is_due() const { return looks_ >= next_revision_ || surprised_; }
  /// Returns whether any role has changed.
  bool revise();
  /// Those that are found to have no effect on any other are taken for noise from then on.
  void set_inert(std::size_t leaf, bool inert) { records_[leaf].inert = inert; }
  const std::vector<Role>& roles() const { return roles_; }

 private:
  static constexpr int size_classes = 48;
  static constexpr std::size_t few_values = 8;

  struct Record {
    double lowest = 0;
    double highest = 0;
    std::int64_t changes = 0;
    /// Those that came straight after another.
    std::int64_t repeats = 0;
    std::int64_t last_look = -1;
    /// For each key, how often pressing it has left the leaf other than it began.
    std::array<std::int32_t, key_count> answers{};
    bool inert = false;
    /// Falls and rises, by the power of two of their size.
    std::array<std::array<std::int64_t, size_classes>, 2> steps{};
    std::array<double, size_classes> step_sums{};
    /// One more than `few_values` at the most.
    std::vector<double> values;
  };
  /// How often one leaf's sign went with another's step: [value is positive][step is a rise].
  using Agreement = std::array<std::array<std::int32_t, 2>, 2>;

  void compare_signs(std::span<const Gauges::Change> changes);
  bool is_speed(std::size_t leaf) const;
  bool is_situation(std::size_t leaf) const;
  Role role_of(std::size_t leaf, bool tides_are_places) const;

  void find_bodies(std::vector<Role>& roles) const;

  const Gauges* gauges_;
  double looks_a_second_;
  std::int64_t looks_ = 0;
  std::int64_t next_revision_;
  bool surprised_ = false;
  std::vector<Record> records_;
  std::array<std::int32_t, key_count> presses_{};
  /// The first leaves to take many values, and the agreement of each pair.
  std::vector<std::size_t> lively_;
  std::vector<int> lively_rank_;
  std::vector<Agreement> agreements_;
  std::int64_t comparisons_left_ = 0;
  std::vector<Role> roles_;
};

}  // namespace playproof::reach
