#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explore/visits.hpp"

namespace playproof {

/// Tells which states are new, knowing nothing of the game. A feature is one field being near some
/// value, or that having just come about while a seldom-changing field has some value.
class Novelty {
 public:
  using Feature = std::uint32_t;

  /// `saved` is empty, or from `save` for the same type.
  Novelty(const FieldType& root, std::string_view saved);
  std::string save() const;

  /// Play has jumped to `state`, so nothing in it has just changed.
  void jump_to(Field state);
  /// Counts the features of `state`, and returns one that was never seen, if there is one.
  std::optional<Feature> observe(Field state);

  /// Of the latest state. It is equal for states whose real numbers are all near each other.
  std::uint32_t look() const;

  /// How often a feature has been seen, up to 255.
  int sightings(Feature feature) const { return counts_[feature]; }
  static bool is_pair(Feature feature) { return feature >= single_slots; }

  const Leaves& leaves() const { return leaves_; }
  const std::vector<Visits>& visits() const { return visits_; }

 private:
  static constexpr Feature single_slots = 1U << 16U;
  static constexpr Feature pair_slots = 1U << 18U;

  struct Habit {
    /// The last value, and its feature's key.
    double value = std::numeric_limits<double>::quiet_NaN();
    std::uint32_t key = 0;
    std::uint32_t changes = 0;
    std::uint32_t samples = 0;
    // What the leaf is: an enumeration or truth value; a real number; one of many items.
    bool named = false;
    bool measure = false;
    bool repeats = false;
  };

  /// Returns whether the value has moved to another key.
  bool take(std::size_t index, double value);
  void note(std::size_t index, double value);
  void count(Feature feature);

  Leaves leaves_;
  std::vector<std::uint8_t> counts_;
  std::vector<Habit> habits_;
  std::vector<Visits> visits_;
  std::vector<std::uint32_t> changed_;
  std::vector<std::uint32_t> steady_;
  std::optional<Feature> first_new_;
};

}  // namespace playproof
