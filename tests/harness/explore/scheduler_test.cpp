#include "explore/run/scheduler.hpp"

#include "testing/catch.hpp"

namespace playproof {
namespace {

/// The share of 1 M further ticks that each gets, if each finds so much in a turn of its length.
std::vector<double> shares_of(Scheduler& scheduler, const std::vector<Bid>& bids,
                              const std::vector<double>& gains, const std::vector<int>& lengths) {
  constexpr int total = 1'000'000;
  std::vector<double> shares(bids.size());
  for (int ticks = 0; ticks < total;) {
    const std::size_t index = scheduler.next(bids);
    scheduler.charge(index, lengths[index], gains[index]);
    shares[index] += static_cast<double>(lengths[index]) / total;
    ticks += lengths[index];
  }
  return shares;
}

TEST_CASE("whichever has lately found most gets most, and the others keep their floors") {
  Scheduler scheduler;
  const std::vector<Bid> bids{{0.1, 1}, {0.05, 1}, {}};
  const std::vector<double> first = shares_of(scheduler, bids, {1, 0, 0}, {10, 1000, 10});
  CHECK(first[0] > 0.8);
  CHECK(first[1] >= 0.05);
  CHECK(first[2] == 0);
  const std::vector<double> then = shares_of(scheduler, bids, {0, 100, 0}, {10, 1000, 10});
  CHECK(then[1] > 0.55);
  CHECK(then[0] >= 0.1);
}

TEST_CASE("with nothing found, the weights decide") {
  Scheduler scheduler;
  const std::vector<double> shares = shares_of(scheduler, {{0, 9}, {0, 1}}, {0, 0}, {50, 50});
  CHECK(shares[0] > 2 * shares[1]);
  CHECK(shares[1] > 0.05);
}

TEST_CASE("a claim comes before all else") {
  Scheduler scheduler;
  const std::vector<double> shares =
      shares_of(scheduler, {{0.5, 1}, {.claim = 0.9}}, {5, 0}, {100, 4000});
  CHECK(shares[1] > 0.89);
  CHECK(shares[0] > 0.09);
}

}  // namespace
}  // namespace playproof
