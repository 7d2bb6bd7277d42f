#include "explore/novelty.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "host/codec.hpp"

namespace playproof {
namespace {

/// A field that changes in fewer than one of this many samples is steady: a room, not a timer.
constexpr std::uint32_t steady_ratio = 16;
constexpr std::size_t most_changes_paired = 6;
constexpr double most_own_bucket = 15;

std::uint32_t mixed(std::uint32_t a, std::uint32_t b) {
  std::uint64_t bits = ((std::uint64_t{a} << 32U) | b) * 0x9E3779B97F4A7C15U;
  bits ^= bits >> 29U;
  return static_cast<std::uint32_t>((bits * 0xBF58476D1CE4E5B9U) >> 32U);
}

/// Eight buckets to each doubling, so whole numbers up to 15 have one each. Adding 1 keeps the
/// numbers near zero from having ever finer ones.
std::uint32_t key_of(std::size_t index, double value) {
  const auto bucket =
      std::bit_cast<std::uint64_t>(std::copysign(std::fabs(value) + 1, value)) >> 49U;
  return mixed(static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(bucket));
}

/// Names are never near each other.
std::uint32_t key_of_name(std::size_t index, double value) {
  return mixed(static_cast<std::uint32_t>(index),
               static_cast<std::uint32_t>(static_cast<std::uint64_t>(value)));
}

}  // namespace

Novelty::Novelty(const FieldType& root, std::string_view saved)
    : leaves_(root),
      counts_(single_slots + pair_slots),
      habits_(leaves_.all().size()),
      visits_(leaves_.all().size()) {
  if (!saved.empty()) {
    decode_into(saved, counts_, habits_, visits_);
  }
  for (std::size_t index = 0; index < habits_.size(); ++index) {
    const Leaves::Leaf& leaf = leaves_.all()[index];
    const FieldType::Kind kind = leaf.type->kind;
    habits_[index].named = kind == FieldType::Kind::enumeration || kind == FieldType::Kind::boolean;
    habits_[index].measure = kind == FieldType::Kind::real;
    habits_[index].repeats = leaf.repeats;
  }
}

std::string Novelty::save() const {
  return encode(counts_, habits_, visits_);
}

inline bool Novelty::take(std::size_t index, double value) {
  Habit& habit = habits_[index];
  if (value == habit.value) {
    return false;
  }
  habit.value = value;
  visits_[index].add(value);
  const std::uint32_t key =
      habit.named && value > most_own_bucket ? key_of_name(index, value) : key_of(index, value);
  return std::exchange(habit.key, key) != key;
}

void Novelty::jump_to(Field state) {
  leaves_.read(state, [this](std::size_t index, double value) { take(index, value); });
}

inline void Novelty::count(Feature feature) {
  std::uint8_t& sightings = counts_[feature];
  if (sightings == 0 && !first_new_) {
    first_new_ = feature;
  }
  sightings = static_cast<std::uint8_t>(sightings + (sightings < 255 ? 1 : 0));
}

inline void Novelty::note(std::size_t index, double value) {
  Habit& habit = habits_[index];
  const bool steady = habit.changes <= habit.samples++ / steady_ratio;
  if (take(index, value)) {
    ++habit.changes;
    count(habit.key % single_slots);
    if (habit.named || (!habit.repeats && (steady || habit.measure))) {
      changed_.push_back(habit.key);
    }
  }
  if (!habit.repeats && !habit.measure && value != 0 && (habit.named || steady)) {
    steady_.push_back(habit.key);
  }
}

std::uint32_t Novelty::look() const {
  std::uint32_t look = 0;
  for (const Habit& habit : habits_) {
    look += habit.measure && !habit.repeats ? habit.key : 0;
  }
  return look;
}

std::optional<Novelty::Feature> Novelty::observe(Field state) {
  first_new_.reset();
  changed_.clear();
  steady_.clear();
  leaves_.read(state, [this](std::size_t index, double value) { note(index, value); });
  // When much has changed, a different few are paired each time.
  const std::size_t skip = habits_.empty() ? 0 : habits_.front().samples;
  for (std::size_t i = 0; i < std::min(changed_.size(), most_changes_paired); ++i) {
    const std::uint32_t change = changed_[(skip + i) % changed_.size()];
    for (const std::uint32_t circumstance : steady_) {
      count(single_slots + mixed(change, circumstance) % pair_slots);
    }
  }
  return first_new_;
}

}  // namespace playproof
