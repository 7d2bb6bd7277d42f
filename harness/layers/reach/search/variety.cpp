#include "layers/reach/search/variety.hpp"

#include <algorithm>

namespace playproof::reach {
namespace {

/// A field that changes in fewer moves than one in this many counts at once, as a key picked up.
constexpr std::int64_t seldom_moves = 16;

}  // namespace

std::size_t Variety::Range::band_of(double value) const {
  if (lowest == highest) {
    return value == lowest ? 0 : 1;
  }
  const double share = (value - lowest) / (highest - lowest);
  return static_cast<std::size_t>(
      std::clamp(share * bands_of_a_field, 0.0, bands_of_a_field - 1.0));
}

void Variety::read() {
  for (const Gauges::Change& change : gauges_.read()) {
    if (!ranges_.empty() && tracked_.size() < most_fields &&
        !std::exchange(ranges_[change.leaf].tracked, true)) {
      tracked_.push_back({change.leaf, change.from});
    }
  }
}

void Variety::sample() {
  read();
  for (std::size_t leaf = 0; leaf < gauges_.values().size(); ++leaf) {
    const double value = gauges_.values()[leaf];
    Range& range =
        leaf < ranges_.size() ? ranges_[leaf] : ranges_.emplace_back(Range{value, value});
    range.lowest = std::min(range.lowest, value);
    range.highest = std::max(range.highest, value);
  }
}

void Variety::set_out() {
  read();
  for (Tracked& field : tracked_) {
    field.at_outset = gauges_.values()[field.leaf];
  }
}

bool Variety::adds(std::uint64_t cell) {
  read();
  ++moves_;
  Bands bands;
  for (std::size_t i = 0; i < tracked_.size(); ++i) {
    Tracked& field = tracked_[i];
    const double value = gauges_.values()[field.leaf];
    if (value == field.at_outset || ++field.changes * seldom_moves < moves_) {
      bands.set(i * bands_of_a_field + ranges_[field.leaf].band_of(value));
    }
  }
  const auto [index, is_first] = index_.emplace(cell, static_cast<std::uint32_t>(seen_.size()));
  Bands& seen = is_first ? seen_.emplace_back() : seen_[index];
  const bool is_news = is_first || (bands & ~seen).any();
  seen |= bands;
  return is_news;
}

}  // namespace playproof::reach
