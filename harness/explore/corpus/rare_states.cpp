#include "explore/corpus/rare_states.hpp"

#include <algorithm>

#include "explore/corpus/tournament.hpp"
#include "explore/input/lengths.hpp"
#include "platform/codec.hpp"

namespace playproof {
namespace {

constexpr int most_rivals = 32;
constexpr int pose_rivals = 4;
constexpr double by_pose_share = 0.6;
/// A pair of values is this many times less remarkable than one new value.
constexpr std::int64_t pair_penalty = 4;
constexpr std::int64_t featureless_staleness = 16;

}  // namespace

RareStates::RareStates(const Tree& tree, const Novelty& novelty, std::string_view saved)
    : tree_(&tree), novelty_(&novelty) {
  for (const Entry& entry :
       saved.empty() ? std::vector<Entry>() : decode<std::vector<Entry>>(saved)) {
    add(entry);
  }
}

std::string RareStates::save() const {
  return encode(entries_);
}

void RareStates::add(const Entry& entry) {
  entries_.push_back(entry);
  if (entry.pose != 0) {
    by_pose_[entry.pose].push_back(entry.node);
  }
}

NodeId RareStates::with_pose(std::uint32_t pose, Rng& rng) const {
  const auto found = by_pose_.find(pose);
  if (found == by_pose_.end()) {
    return no_node;
  }
  // The earliest are favoured, because guides come first and lead furthest.
  const std::vector<NodeId>& alike = found->second;
  const NodeId other = alike[any_length(rng, 1, static_cast<int>(alike.size())) - 1];
  return (*tree_)[other].first_child == no_node ? no_node : other;
}

std::int64_t RareStates::staleness(const Entry& entry) const {
  const std::int64_t tries = entry.picks + 1;
  if ((*tree_)[entry.node].shunned) {
    return std::numeric_limits<std::int64_t>::max();
  }
  if (!entry.feature) {
    return tries * featureless_staleness;
  }
  return tries * novelty_->sightings(*entry.feature) *
         (Novelty::is_pair(*entry.feature) ? pair_penalty : 1);
}

NodeId RareStates::pick_by_pose(Rng& rng) {
  const auto any_pose = [&] {
    return &*std::next(by_pose_.begin(), rng.below(static_cast<int>(by_pose_.size())));
  };
  const auto* chosen =
      best_of(pose_rivals, any_pose, [&](const auto* each) { return pose_picks_[each->first]; });
  ++pose_picks_[chosen->first];
  const std::vector<NodeId>& alike = chosen->second;
  return alike[any_length(rng, 1, static_cast<int>(alike.size())) - 1];
}

NodeId RareStates::pick(Rng& rng) {
  if (shares_among_poses_ && !by_pose_.empty() && rng.chance(by_pose_share)) {
    return pick_by_pose(rng);
  }
  const int count = static_cast<int>(entries_.size());
  Entry* best = best_of(
      any_length(rng, 1, most_rivals), [&] { return &entries_[rng.below(count)]; },
      [&](const Entry* each) { return staleness(*each); });
  ++best->picks;
  return best->node;
}

std::vector<NodeId> RareStates::rarest_ends(std::size_t most) const {
  std::vector<bool> leads_on(tree_->size());
  for (const Entry& entry : entries_) {
    for (NodeId id = (*tree_)[entry.node].parent; id != no_node && !leads_on[id];
         id = (*tree_)[id].parent) {
      leads_on[id] = true;
    }
  }
  std::vector<std::tuple<bool, int, NodeId>> ranks;
  for (const Entry& entry : entries_) {
    if (entry.feature && !leads_on[entry.node]) {
      ranks.emplace_back(Novelty::is_pair(*entry.feature), novelty_->sightings(*entry.feature),
                         ~entry.node);
    }
  }
  std::ranges::sort(ranks);
  std::vector<NodeId> ends(std::min(most, ranks.size()));
  for (std::size_t i = 0; i < ends.size(); ++i) {
    ends[i] = ~std::get<NodeId>(ranks[i]);
  }
  return ends;
}

}  // namespace playproof
