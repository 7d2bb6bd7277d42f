#include "layers/reach/search/cells.hpp"

#include <bit>

namespace playproof::reach {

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

NodeId Cells::claim(const Likeness& like, NodeId newcomer) {
  outdone_.clear();
  if (!dominance_ || (like.merits().empty() && !like.gained())) {
    return plain_.emplace(exact_key(like), newcomer).first;
  }
  if (like.merits().empty()) {
    // Most states repeat a cell and its gains exactly, which one look into memory can tell.
    const auto [holder, is_new] = plain_.emplace(exact_key(like), newcomer);
    return is_new ? holder = claim_by_merit(like, newcomer) : holder;
  }
  return claim_by_merit(like, newcomer);
}

NodeId Cells::claim_by_merit(const Likeness& like, NodeId newcomer) {
  Holder entrant{like.merits().items, like.gained().value_or(0), newcomer};
  std::uint32_t& first = fronts_.emplace(like.cell(), no_holder).first;
  for (std::uint32_t at = first; at != no_holder; at = holders_[at].next) {
    if (holders_[at].as_good_as(entrant)) {
      return holders_[at].node;
    }
  }
  auto place = static_cast<std::uint32_t>(holders_.size());
  for (std::uint32_t* link = &first; *link != no_holder;) {
    Holder& holder = holders_[*link];
    if (entrant.as_good_as(holder)) {
      outdone_.push_back(holder.node);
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
    return static_cast<int>(std::bit_width(part_counts_.emplace(groups[0]).first++));
  }
  std::uint32_t fewest = std::numeric_limits<std::uint32_t>::max();
  for (int part = 1; part < groups.size(); ++part) {
    const std::uint64_t key = Likeness::mixed(Likeness::mixed(groups[0], part), groups[part]);
    fewest = std::min(fewest, part_counts_.emplace(key).first++);
  }
  return static_cast<int>(std::bit_width(fewest));
}

std::size_t Cells::bytes() const {
  return plain_.bytes() + fronts_.bytes() + part_counts_.bytes() +
         2 * holders_.capacity() * sizeof(Holder);
}

}  // namespace playproof::reach
