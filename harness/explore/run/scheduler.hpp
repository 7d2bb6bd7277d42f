#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace playproof {

/// What a strategy asks of the budget.
struct Bid {
  /// The share that it never falls below.
  double floor = 0;
  /// It competes for the rest by this, times what it has lately found in a tick.
  double weight = 0;
  /// A share that it takes before all else. The floors are shares of what is left.
  double claim = 0;
};

/// Shares the ticks between strategies. It counts only ticks and finds, so a seed always gives the
/// same turns.
class Scheduler {
 public:
  struct Account {
    /// The ticks that it is owed. Whichever is owed most has the next turn.
    double credit = 0;
    /// These two fade as the exploration goes on.
    double recent_gain = 0;
    double recent_ticks = 0;
    std::int64_t ticks = 0;
  };

  explicit Scheduler(std::vector<Account> accounts = {}) : accounts_(std::move(accounts)) {}

  /// The index of a bid that asks for something. There must be one.
  std::size_t next(std::span<const Bid> bids);
  /// Tells what the turn that `next` gave has cost and found.
  void charge(std::size_t index, std::int64_t ticks, double gain);

  const std::vector<Account>& accounts() const { return accounts_; }

 private:
  std::vector<Account> accounts_;
  std::vector<double> shares_;
};

}  // namespace playproof
