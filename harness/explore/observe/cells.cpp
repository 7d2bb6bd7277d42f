#include "explore/observe/cells.hpp"

#include <bit>
#include <utility>

namespace playproof {

std::uint64_t exact_key(const Likeness& like) {
  std::uint64_t key = Likeness::mixed(like.cell(), like.gained().value_or(0));
  for (const std::int32_t merit : like.merits()) {
    key = Likeness::mixed(key, static_cast<std::uint64_t>(merit));
  }
  return key;
}

bool Cells::Holder::as_good_as(const Holder& other) const {
  int shortfalls = 0;
  for (std::size_t i = 0; i < merits.size(); ++i) {
    shortfalls += merits[i] < other.merits[i] ? 1 : 0;
  }
  return shortfalls == 0 && (other.gains & ~gains) == 0;
}

StateId Cells::claim(const Likeness& like, StateId newcomer) {
  outdone_.clear();
  if (!dominance_ || (like.merits().empty() && !like.gained())) {
    return plain_.try_emplace(exact_key(like), newcomer).first->second;
  }
  if (like.merits().empty()) {
    // Most states repeat a cell and its gains exactly, which one sample into memory can tell.
    const auto [holder, is_new] = plain_.try_emplace(exact_key(like), newcomer);
    return is_new ? holder->second = claim_by_merit(like, newcomer) : holder->second;
  }
  return claim_by_merit(like, newcomer);
}

StateId Cells::claim_by_merit(const Likeness& like, StateId newcomer) {
  Holder entrant{like.merits().items, like.gained().value_or(0), newcomer};
  std::uint32_t& first = fronts_.try_emplace(like.cell(), no_holder).first->second;
  for (std::uint32_t at = first; at != no_holder; at = holders_[at].next) {
    if (holders_[at].as_good_as(entrant)) {
      return holders_[at].state;
    }
  }
  auto place = static_cast<std::uint32_t>(holders_.size());
  for (std::uint32_t* link = &first; *link != no_holder;) {
    Holder& holder = holders_[*link];
    if (entrant.as_good_as(holder)) {
      outdone_.push_back(holder.state);
      place = std::exchange(*link, holder.next);
    } else {
      link = &holder.next;
    }
  }
  entrant.next = std::exchange(first, place);
  holders_.resize(std::max<std::size_t>(holders_.size(), place + 1));
  holders_[place] = entrant;
  return newcomer;
}

int Cells::staleness(const Likeness& like) {
  const auto& groups = like.groups();
  if (groups.size() == 1) {
    return static_cast<int>(std::bit_width(part_counts_[groups[0]]++));
  }
  std::uint32_t fewest = std::numeric_limits<std::uint32_t>::max();
  for (int part = 1; part < groups.size(); ++part) {
    const std::uint64_t key = Likeness::mixed(Likeness::mixed(groups[0], part), groups[part]);
    fewest = std::min(fewest, part_counts_[key]++);
  }
  return static_cast<int>(std::bit_width(fewest));
}

std::size_t Cells::bytes() const {
  return bytes_of_table(plain_) + bytes_of_table(fronts_) + bytes_of_table(part_counts_) +
         2 * holders_.capacity() * sizeof(Holder);
}

}  // namespace playproof
