#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explore/observe/field_reader.hpp"
#include "explore/observe/visits.hpp"

namespace playproof {

/// Tells which states are new, knowing nothing of the game. A feature is one field being near some
/// value, or that having just come about while a seldom-changing field has some value.
class Novelty {
 public:
  using Feature = std::uint32_t;

  /// `saved` is empty, or from `save` for the same leaves.
  Novelty(const Instance& instance, const Leaves& leaves, std::string_view saved);
  std::string save() const;

  /// Play has jumped to the present state, so nothing in it has just changed.
  void jump();
  /// Counts the present state's features, and returns one that was never seen, if there is one.
  std::optional<Feature> observe();

  /// How often a feature has been seen, up to 255.
  int sightings(Feature feature) const { return counts_[feature]; }
  static bool is_pair(Feature feature) { return feature >= single_slots; }

  /// For each family of leaves.
  const std::vector<Visits>& visits() const { return visits_; }

 private:
  static constexpr Feature single_slots = 1U << 16U;
  static constexpr Feature pair_slots = 1U << 18U;

  /// Returns whether the leaf's value has moved to another key.
  bool take(std::size_t index);
  bool is_steady(std::size_t index) const;
  void count(Feature feature);
  void count_pairs();

  FieldReader reader_;
  /// The leaves that may be the circumstance of a pair.
  std::vector<std::size_t> circumstances_;
  std::vector<std::uint32_t> keys_;
  bool has_begun_ = false;

  std::vector<std::uint8_t> counts_;
  std::uint32_t samples_ = 0;
  std::vector<std::uint32_t> changes_;
  std::vector<Visits> visits_;

  std::vector<std::uint32_t> changed_;
  std::optional<Feature> first_new_;
};

/// A hash that is equal for values of one family that are near each other.
std::uint32_t key_of(const Leaf& leaf, double value);
/// A hash that is equal for states whose real numbers are all near each other.
std::uint32_t pose_of(const Leaves& leaves, const Instance& game);

}  // namespace playproof
