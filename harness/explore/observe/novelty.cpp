#include "explore/observe/novelty.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "playproof/detail/program_view.hpp"

#include "platform/codec.hpp"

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

bool is_named(const Leaf& leaf) {
  return leaf.type->kind == FieldType::Kind::enumeration ||
         leaf.type->kind == FieldType::Kind::boolean;
}

bool is_real(const Leaf& leaf) {
  return leaf.type->kind == FieldType::Kind::real;
}

}  // namespace

/// Eight buckets to each doubling, so whole numbers up to 15 have one each. Adding 1 keeps the
/// numbers near zero from having ever finer ones. Names are never near each other.
std::uint32_t key_of(const Leaf& leaf, double value) {
  const std::uint64_t bucket =
      is_named(leaf) && value > most_own_bucket
          ? static_cast<std::uint64_t>(value)
          : std::bit_cast<std::uint64_t>(std::copysign(std::fabs(value) + 1, value)) >> 49U;
  return mixed(leaf.family, static_cast<std::uint32_t>(bucket));
}

Novelty::Novelty(const Instance& instance, const Leaves& leaves, std::string_view saved)
    : reader_(instance, leaves.all()),
      keys_(leaves.all().size()),
      counts_(single_slots + pair_slots),
      changes_(leaves.all().size()),
      visits_(leaves.families()) {
  if (!saved.empty()) {
    decode_into(saved, counts_, samples_, changes_, visits_);
  }
  for (std::size_t index = 0; index < keys_.size(); ++index) {
    if (const Leaf& leaf = leaves.all()[index]; !leaf.repeats && !is_real(leaf)) {
      circumstances_.push_back(index);
    }
  }
}

std::string Novelty::save() const {
  return encode(counts_, samples_, changes_, visits_);
}

inline bool Novelty::take(std::size_t index) {
  if (!reader_.is_live(index)) {
    keys_[index] = 0;
    return false;
  }
  const Leaf& leaf = reader_.leaves()[index];
  const double value = reader_.values()[index];
  visits_[leaf.family].add(value);
  const std::uint32_t key = key_of(leaf, value);
  return std::exchange(keys_[index], key) != key;
}

void Novelty::jump() {
  for (const FieldReader::Change& change : reader_.read()) {
    take(change.leaf);
  }
  for (std::size_t index = 0; !has_begun_ && index < keys_.size(); ++index) {
    take(index);
  }
  has_begun_ = true;
}

inline bool Novelty::is_steady(std::size_t index) const {
  return is_named(reader_.leaves()[index]) || changes_[index] <= samples_ / steady_ratio + 1;
}

inline void Novelty::count(Feature feature) {
  std::uint8_t& sightings = counts_[feature];
  if (sightings == 0 && !first_new_) {
    first_new_ = feature;
  }
  sightings = static_cast<std::uint8_t>(sightings + (sightings < 255 ? 1 : 0));
}

/// When much has changed, a different few are paired each time.
void Novelty::count_pairs() {
  const std::size_t paired = std::min(changed_.size(), most_changes_paired);
  std::ranges::rotate(changed_,
                      changed_.begin() + static_cast<std::ptrdiff_t>(samples_ % changed_.size()));
  for (const std::size_t index : circumstances_) {
    for (std::size_t i = 0; reader_.values()[index] != 0 && is_steady(index) && i < paired; ++i) {
      count(single_slots + mixed(changed_[i], keys_[index]) % pair_slots);
    }
  }
}

std::optional<Novelty::Feature> Novelty::observe() {
  first_new_.reset();
  changed_.clear();
  ++samples_;
  for (const FieldReader::Change& change : reader_.read()) {
    if (take(change.leaf)) {
      const Leaf& leaf = reader_.leaves()[change.leaf];
      ++changes_[change.leaf];
      count(keys_[change.leaf] % single_slots);
      if (is_named(leaf) || (!leaf.repeats && (is_real(leaf) || is_steady(change.leaf)))) {
        changed_.push_back(keys_[change.leaf]);
      }
    }
  }
  if (!changed_.empty()) {
    count_pairs();
  }
  return first_new_;
}

std::uint32_t pose_of(const Leaves& leaves, const Instance& game) {
  if (const ProgramView* program = game.program()) {
    return program->screen();
  }
  const Field state = game.observed();
  std::uint32_t pose = 0;
  for (const Leaf& leaf : leaves.main()) {
    pose += is_real(leaf) && !leaf.repeats ? key_of(leaf, leaf.read(state)) : 0;
  }
  return pose;
}

}  // namespace playproof
