#include "explore/observe/twins.hpp"

#include <algorithm>

namespace playproof {
namespace {

/// A field that changes in fewer moves than one in this many counts at once, as a key picked up.
constexpr std::int64_t seldom_moves = 16;
constexpr std::int64_t few_word_changes = 4;
/// A word that lies no further than this from its first value is taken for a count, unless it
/// changes in more moves than one in so many, as one of steps does.
constexpr std::int64_t moves_a_count = 4;
constexpr std::uint32_t longest_count = 1024;

}  // namespace

std::size_t Twins::Range::band_of(double value) const {
  if (lowest == highest) {
    return value == lowest ? 0 : 1;
  }
  const double share = (value - lowest) / (highest - lowest);
  return static_cast<std::size_t>(
      std::clamp(share * bands_of_a_field, 0.0, bands_of_a_field - 1.0));
}

void Twins::read() {
  for (const FieldReader::Change& change : reader_.read()) {
    if (!ranges_.empty() && tracked_.size() < most_fields &&
        !std::exchange(ranges_[change.leaf].tracked, true)) {
      tracked_.push_back({change.leaf, change.from});
    }
  }
}

void Twins::sample() {
  read();
  if (memory_ != nullptr && !first_) {
    memory_->capture(first_.emplace());
  }
  for (std::size_t leaf = 0; leaf < reader_.values().size(); ++leaf) {
    const double value = reader_.values()[leaf];
    Range& range =
        leaf < ranges_.size() ? ranges_[leaf] : ranges_.emplace_back(Range{value, value});
    range.lowest = std::min(range.lowest, value);
    range.highest = std::max(range.highest, value);
  }
}

void Twins::set_out() {
  read();
  if (memory_ != nullptr) {
    memory_->capture(outset_);
  }
  for (Tracked& field : tracked_) {
    field.at_outset = reader_.values()[field.leaf];
  }
}

bool Twins::adds_memory(std::uint64_t cell) {
  if (memory_ == nullptr || !first_) {
    return false;
  }
  memory_->capture(now_);
  for (const MemoryReader::Change& change : memory_->between(outset_, now_)) {
    ++word_changes_[change.place];
  }
  std::uint64_t whole = cell;
  for (const MemoryReader::Change& change : memory_->between(*first_, now_)) {
    const auto changes = word_changes_.find(change.place);
    const std::int64_t often =
        changes == word_changes_.end() ? 0 : changes->second - few_word_changes;
    const std::uint64_t value = Likeness::mixed(Likeness::mixed(1, change.place), change.after);
    if (often * seldom_moves <= moves_) {
      whole = Likeness::mixed(whole, value);
    }
    if (often * moves_a_count <= moves_ &&
        change.after - change.before + longest_count <= 2 * longest_count) {
      is_counting_ = memories_.insert(Likeness::mixed(value, cell)).second || is_counting_;
    }
  }
  return memories_.insert(whole).second || is_counting_;
}

bool Twins::adds(std::uint64_t cell) {
  read();
  ++moves_;
  is_counting_ = false;
  Bands bands;
  for (std::size_t i = 0; i < tracked_.size(); ++i) {
    Tracked& field = tracked_[i];
    const double value = reader_.values()[field.leaf];
    if (value == field.at_outset || ++field.changes * seldom_moves < moves_) {
      bands.set(i * bands_of_a_field + ranges_[field.leaf].band_of(value));
    }
  }
  const auto [index, is_first] = index_.try_emplace(cell, static_cast<std::uint32_t>(seen_.size()));
  Bands& seen = is_first ? seen_.emplace_back() : seen_[index->second];
  const bool is_news = is_first || (bands & ~seen).any();
  seen |= bands;
  return adds_memory(cell) || is_news;
}

}  // namespace playproof
