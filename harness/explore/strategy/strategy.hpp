#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "explore/corpus/tree.hpp"
#include "explore/run/scheduler.hpp"

namespace playproof {

class Explorer;

/// A goal lies in one place, and calls for depth. A fault may lie anywhere, and calls for breadth.
enum class Purpose : std::uint8_t { goal, fault };

/// One way of choosing where to play from, and what. To add one, write a file beside this, declare
/// its maker below, and give it a row in table.cpp.
class Strategy {
 public:
  explicit Strategy(Explorer& explorer) : explorer_(&explorer) {}
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  /// Plays an episode or a few.
  virtual void take_turn() = 0;
  /// By default, that of its row.
  virtual Bid bid() const { return usual_bid_; }
  /// Whether its episodes are long enough to be worth costly checks.
  virtual bool plays_long() const { return true; }
  /// The present state has become a node that all may set out from.
  virtual void adopt(NodeId /*node*/) {}

  void set_usual_bid(const Bid& bid) { usual_bid_ = bid; }

 protected:
  Explorer& explorer() const { return *explorer_; }

 private:
  Explorer* explorer_;
  Bid usual_bid_;
};

// Each gives null where its strategy does not apply.
std::unique_ptr<Strategy> make_control_test(Explorer& explorer);
std::unique_ptr<Strategy> make_menus(Explorer& explorer);
std::unique_ptr<Strategy> make_holds(Explorer& explorer);
std::unique_ptr<Strategy> make_scout(Explorer& explorer);
std::unique_ptr<Strategy> make_monkey(Explorer& explorer);
std::unique_ptr<Strategy> make_next_round(Explorer& explorer);
std::unique_ptr<Strategy> make_steered(Explorer& explorer);
std::unique_ptr<Strategy> make_mutation(Explorer& explorer);
std::unique_ptr<Strategy> make_random(Explorer& explorer);
std::unique_ptr<Strategy> make_go_explore(Explorer& explorer);

/// Those of the table that the explorer's options ask for.
std::vector<std::unique_ptr<Strategy>> make_strategies(Explorer& explorer);

/// Plays on as a Monkey of some style, for so many ticks and for as long as that finds anything.
void play_freely(Explorer& explorer, std::int64_t ticks);

/// How long an episode with no plan of its own is. They grow with the exploration.
int any_episode_ticks(Explorer& explorer);

}  // namespace playproof
