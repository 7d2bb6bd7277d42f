#include "explore/exhaustive/exhaustive.hpp"

#include <fmt/core.h>

#include "platform/log.hpp"

namespace playproof {
namespace {

constexpr std::int64_t turn_ticks = 4000;
/// With the game's own cells it has every tick up to this count, and then this share.
constexpr std::int64_t hinted_head_start_ticks = 8000;
constexpr double hinted_share = 0.95;
/// Where a route is expected it leaves the others this much more, which halves after so many ticks.
constexpr double early_share = 0.4;
constexpr double early_ticks = 400'000;
/// With guessed ones it waits until the map has gained no spot for half of its life, and for this
/// many samples. Even then the others are likelier to find a way, for a long while.
constexpr std::int64_t stuck_samples = 50'000;
constexpr double stuck_share = 0.25;
constexpr std::int64_t long_stuck_ticks = 8'000'000;
constexpr double long_stuck_share = 0.8;

/// A resolution that has taken this long may be too coarse as well as too large to close, so a
/// finer one starts beside it.
constexpr std::int64_t head_start_ticks = 16'000'000;
/// A resolution that closes this quickly is followed by one more than the game asks for, twice at
/// most: a false `exhausted` costs far more than these ticks do.
constexpr std::int64_t cheap_ticks = 1'000'000;
constexpr int spare_refinements = 2;

/// The challenge sets out from this many states of each finer resolution, and of the map; and it
/// sweeps this many of the finest.
constexpr std::size_t finer_leads = 16;
constexpr std::size_t mapped_leads = 2000;
constexpr std::size_t swept_nodes = 20'000;

template <class Items, class Visit>
void for_some_of(const Items& items, std::size_t about, Visit visit) {
  for (std::size_t i = 0; i < items.size(); i += items.size() / about + 1) {
    visit(items[i]);
  }
}

}  // namespace

Exhaustive::Exhaustive(Explorer& owner, Options options)
    : Strategy(owner),
      options_(std::move(options)),
      abstraction_(options_.abstraction),
      next_fineness_(options_.first_fineness),
      last_fineness_(options_.first_fineness) {}

Bid Exhaustive::bid() const {
  if (challenge_ || options_.abstraction != nullptr) {
    return {.claim = 1};
  }
  if (explorer().has_given_cells()) {
    const double spared = options_.expect_exhaustion
                              ? 0
                              : early_share / (1 + static_cast<double>(ticks_) / early_ticks);
    return {.claim = ticks_ < hinted_head_start_ticks ? 1 : hinted_share - spared};
  }
  const Mapper* mapper = explorer().mapper();
  if (mapper == nullptr ||
      explorer().sampled_ticks() <
          2 * mapper->ticks_at_new_spot() + stuck_samples * mapper->sample_ticks()) {
    return {};
  }
  if (explorer().sampled_ticks() > long_stuck_ticks) {
    return {.claim = long_stuck_share};
  }
  return {.claim = options_.expect_exhaustion ? 2 * stuck_share : stuck_share};
}

void Exhaustive::take_turn() {
  const std::int64_t first = explorer().ticks();
  const std::int64_t ticks = std::min(turn_ticks, explorer().options().until_ticks - first);
  const bool wants_finer = running_.empty() || (!options_.expect_exhaustion &&
                                                running_.back()->ticks() > head_start_ticks);
  if (challenge_) {
    challenge_->run(ticks);
  } else if (wants_finer && next_fineness_ <= last_fineness_) {
    begin_finer();
  } else if (running_.empty()) {
    begin_challenge();
  } else {
    const std::size_t index = turns_++ % running_.size();
    running_[index]->run(ticks);
    if (running_[index]->closed() && running_[index]->winnable() == no_node) {
      note_closed(index);
    }
  }
  ticks_ += explorer().ticks() - first;
}

void Exhaustive::begin_finer() {
  if (abstraction_ == nullptr) {
    abstraction_ = &own_abstraction_.emplace(explorer());
  }
  last_fineness_ += next_fineness_ == options_.first_fineness ? abstraction_->refinements() : 0;
  const NodeId lead = furthest();
  Closure& closure = *running_.emplace_back(
      std::make_unique<Closure>(explorer(), *abstraction_, next_fineness_++, options_.known));
  if (!explorer().tree()[explorer().origin()].shunned) {
    closure.seed(explorer().origin());
  }
  std::ranges::for_each(options_.leads, [&](NodeId end) { closure.seed_path(end); });
  if (!options_.expect_exhaustion && lead != no_node) {
    closure.seed_path(lead);
  }
}

void Exhaustive::note_closed(std::size_t index) {
  std::unique_ptr<Closure> closure = std::move(running_[index]);
  running_.erase(running_.begin() + static_cast<std::ptrdiff_t>(index));
  ++resolutions_closed_;
  furthest_ = closure->furthest();
  if (options_.known != nullptr) {
    closed_keys_.emplace_back(closure->fineness(), closure->keys());
  } else {
    log_detail(fmt::format("reach: resolution {} ran dry after {} states and {} ticks",
                           closure->fineness(), closure->states().size(), closure->ticks()));
    if (closure->fineness() == last_fineness_ && closure->ticks() < cheap_ticks &&
        spares_used_++ < spare_refinements) {
      ++last_fineness_;
    }
  }
  if (closure->fineness() == options_.first_fineness) {
    coarsest_ = std::move(closure);
    return;
  }
  finest_nodes_.clear();
  for_some_of(closure->states(), finer_leads,
              [&](const KeptState& state) { finer_leads_.push_back(state.node); });
  for_some_of(closure->novel_states(), swept_nodes,
              [&](StateId id) { finest_nodes_.push_back(closure->states()[id].node); });
}

/// A new cell is worth most, and costs least to follow up, at the coarsest resolution.
void Exhaustive::begin_challenge() {
  challenge_.emplace(explorer(), *abstraction_, *coarsest_,
                     Challenge::Effort{ticks_, explorer().sampled_ticks(), std::move(finest_nodes_),
                                       options_.known == nullptr});
  std::ranges::for_each(finer_leads_, [&](NodeId end) { coarsest_->seed_path(end); });
  if (const Mapper* mapper = explorer().mapper()) {
    for_some_of(mapper->nodes(), mapped_leads, [&](NodeId node) { coarsest_->seed(node); });
  }
}

NodeId Exhaustive::furthest() const {
  if (!running_.empty()) {
    return running_.front()->furthest();
  }
  Mapper* mapper = explorer().mapper();
  return furthest_ == no_node && mapper != nullptr && mapper->map().size() > 0
             ? mapper->map()[mapper->map().furthest()].node
             : furthest_;
}

NodeId Exhaustive::winnable() const {
  NodeId node = coarsest_ ? coarsest_->winnable() : no_node;
  for (const std::unique_ptr<Closure>& closure : running_) {
    node = std::min(node, closure->winnable());
  }
  return node;
}

std::size_t Exhaustive::bytes() const {
  std::size_t total = coarsest_ ? coarsest_->bytes() : 0;
  for (const std::unique_ptr<Closure>& closure : running_) {
    total += closure->bytes();
  }
  return total;
}

void Exhaustive::mark_hopeless() const {
  for (const auto& [fineness, keys] : closed_keys_) {
    std::vector<HashSet>& hopeless = options_.known->hopeless;
    hopeless.resize(std::max<std::size_t>(hopeless.size(), fineness + 1));
    hopeless[fineness].insert(keys.begin(), keys.end());
  }
}

}  // namespace playproof
