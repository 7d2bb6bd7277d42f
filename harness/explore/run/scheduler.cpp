#include "explore/run/scheduler.hpp"

#include <algorithm>
#include <numeric>

namespace playproof {
namespace {

/// "Lately" is this share of all ticks so far, and at least so many.
constexpr double recent_share = 0.125;
constexpr double least_recent_ticks = 4000;
/// One that has hardly played is taken to find as much as the others, as if over this share of the
/// recent ticks.
constexpr double prior_share = 0.02;

}  // namespace

std::size_t Scheduler::next(std::span<const Bid> bids) {
  accounts_.resize(bids.size());
  shares_.assign(bids.size(), 0);
  double claims = 0;
  double gain = 1;
  double ticks = 1;
  double floors = 0;
  for (std::size_t i = 0; i < bids.size(); ++i) {
    gain += accounts_[i].recent_gain;
    ticks += accounts_[i].recent_ticks;
    floors += bids[i].floor;
    claims += bids[i].claim;
  }
  for (std::size_t i = 0; i < bids.size(); ++i) {
    shares_[i] = bids[i].weight * (accounts_[i].recent_gain + prior_share * gain) /
                 (accounts_[i].recent_ticks + prior_share * ticks);
  }
  const double yields = std::accumulate(shares_.begin(), shares_.end(), 0.0);
  const double rest = yields > 0 ? std::max(0.0, 1 - floors) : 0;
  std::size_t chosen = bids.size();
  for (std::size_t i = 0; i < bids.size(); ++i) {
    const double asked = bids[i].floor + (rest > 0 ? rest * shares_[i] / yields : 0);
    shares_[i] = bids[i].claim + (asked > 0 ? (1 - claims) * asked / (floors + rest) : 0);
    if (shares_[i] > 0 &&
        (chosen == bids.size() || accounts_[i].credit > accounts_[chosen].credit)) {
      chosen = i;
    }
  }
  return chosen;
}

void Scheduler::charge(std::size_t index, std::int64_t ticks, double gain) {
  const auto cost = static_cast<double>(ticks);
  accounts_[index].ticks += ticks;
  double total = 0;
  for (const Account& account : accounts_) {
    total += static_cast<double>(account.ticks);
  }
  const double fade = 1 / (1 + cost / std::max(least_recent_ticks, recent_share * total));
  for (std::size_t i = 0; i < accounts_.size(); ++i) {
    Account& account = accounts_[i];
    const double own = i == index ? 1 : 0;
    account.credit += (shares_[i] - own) * cost;
    account.recent_gain = fade * account.recent_gain + own * gain;
    account.recent_ticks = fade * account.recent_ticks + own * cost;
  }
}

}  // namespace playproof
