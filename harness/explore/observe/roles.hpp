#pragma once

#include <array>
#include <span>
#include <vector>

#include "explore/observe/field_reader.hpp"

namespace playproof {

/// A game with more bodies than these is *crowded*.
inline constexpr int few_bodies = 2;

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

/// How a leaf has behaved.
struct Habit {
  bool has_few_values = true;
  double range = 0;
  /// The median size of a change from one sample to the next.
  double typical_change = 0;
  double changes_a_second = 0;
  /// False if it is the same at the same tick, whatever was played.
  bool follows_input = true;
  bool falls = false;
  /// It leaps all over a huge range, as a random generator does.
  bool scrambled = false;
};

/// Learns the roles of a game's leaves from whatever play it is shown.
class RoleLearner {
 public:
  RoleLearner(const FieldReader& reader, double samples_a_second);

  /// The changes from one sample to the next, and the keys that were pressed between them. `depth`
  /// is how many samples there have been on the way from the start.
  void see(std::span<const FieldReader::Change> changes, Keys pressed, std::int64_t depth);
  /// Whether enough has been seen since the last `revise` that the roles may be others.
  bool is_due() const { return samples_ >= next_revision_ || surprised_; }
  /// Returns whether any role has changed.
  bool revise();
  /// Those that are found to have no effect on any other are taken for noise from then on.
  void set_inert(std::size_t leaf, bool inert) { records_[leaf].inert = inert; }
  const std::vector<Role>& roles() const { return roles_; }
  std::span<const Leaf> leaves() const { return reader_->leaves(); }
  Habit habit_of(std::size_t leaf) const;
  /// The first that the leaf changed to, if it has changed.
  double second_value(std::size_t leaf) const {
    const std::vector<double>& values = records_[leaf].values;
    return values[std::min<std::size_t>(1, values.size() - 1)];
  }
  std::int64_t samples() const { return samples_; }

 private:
  static constexpr int size_classes = 48;
  static constexpr std::size_t few_values = 8;

  struct Record {
    double lowest = 0;
    double highest = 0;
    std::int64_t changes = 0;
    /// Those that came straight after another.
    std::int64_t repeats = 0;
    /// Those that came after another with no going back between.
    std::int64_t sequels = 0;
    std::int64_t last_sample = -1;
    /// For each key, how often pressing it has left the leaf other than it began.
    std::array<std::int32_t, key_count> answers{};
    bool inert = false;
    /// Whether two plays have differed in it at one depth, and how often they agreed on a new
    /// value.
    bool has_differed = false;
    std::int32_t agreements = 0;
    /// Falls and rises, by the power of two of their size.
    std::array<std::array<std::int64_t, size_classes>, 2> steps{};
    std::array<double, size_classes> step_sums{};
    /// One more than `few_values` at the most.
    std::vector<double> values;
  };
  /// How often one leaf's sign went with another's step: [value is positive][step is a rise].
  using Agreement = std::array<std::array<std::int32_t, 2>, 2>;

  void compare_signs(std::span<const FieldReader::Change> changes);
  void note_change(std::size_t leaf, double from, double to);
  void compare_plays(std::int64_t depth);
  bool is_speed(std::size_t leaf) const;
  bool is_situation(std::size_t leaf) const;
  Role role_of(std::size_t leaf, bool tides_are_places) const;

  void demote_lone_places(std::vector<Role>& roles) const;
  void find_bodies(std::vector<Role>& roles) const;

  const FieldReader* reader_;
  double samples_a_second_;
  std::int64_t samples_ = 0;
  /// The latest sample's depth, and the first sample since play last went back.
  std::int64_t depth_ = 0;
  std::int64_t first_of_episode_ = 0;
  std::int64_t next_revision_;
  bool surprised_ = false;
  std::vector<Record> records_;
  std::array<std::int32_t, key_count> presses_{};
  /// The first leaves to take many values, and the agreement of each pair.
  std::vector<std::size_t> lively_;
  std::vector<int> lively_rank_;
  std::vector<Agreement> agreements_;
  std::int64_t comparisons_left_ = 0;
  /// The values that were first seen at a few depths.
  std::vector<std::vector<double>> at_depth_;
  std::vector<Role> roles_;
};

}  // namespace playproof
