#include "bench/go_explore.hpp"

#include <unordered_set>

#include "playproof/rng.hpp"

#include "layers/reach/search/hints.hpp"

namespace playproof::bench {
namespace {

constexpr int moves_per_visit = 8;
constexpr int looks_a_second = 30;
constexpr int longest_hold_looks = 10;
constexpr int rivals = 8;
constexpr std::size_t most_archive_bytes = 1500 * megabyte;

class GoExplore {
 public:
  GoExplore(Session& session, std::size_t goal, bool hinted, std::uint32_t seed)
      : session_(&session),
        search_(&session.instance().search()),
        goal_(&search_->goals[goal]),
        hints_(session, hinted),
        look_ticks_(std::max(1, session.game().ticks_per_second / looks_a_second)),
        rng_{seed} {}

  std::optional<std::int64_t> run(std::int64_t budget) {
    session_->start();
    keep_if_new();
    while (ticks_ < budget) {
      session_->load(little_visited().moment);
      for (int move = 0; move < moves_per_visit && !(search_->lost && search_->lost()); ++move) {
        if (play_random_move()) {
          return ticks_;
        }
      }
      ++ticks_;
    }
    return std::nullopt;
  }

 private:
  struct Cell {
    Session::Bookmark moment;
    int visits = 0;
  };

  void keep_if_new() {
    Likeness like(0);
    hints_.describe(like);
    const std::size_t each = session_->instance().saved_size() + sizeof(Cell);
    if (cells_.size() * each < most_archive_bytes &&
        known_.insert(Likeness::mixed(like.cell(), like.gained().value_or(0))).second) {
      cells_.push_back({session_->save()});
    }
  }

  Cell& little_visited() {
    Cell* best = nullptr;
    for (int i = 0; i < rivals; ++i) {
      Cell& rival = cells_[rng_.below(static_cast<int>(cells_.size()))];
      best = best == nullptr || rival.visits < best->visits ? &rival : best;
    }
    ++best->visits;
    return *best;
  }

  /// The keys of one of the game's own moves, held for a random time. True at the goal.
  bool play_random_move() {
    Moves moves(0);
    hints_.set_out();
    hints_.offer(moves, {});
    const Move move = moves.all().empty() ? Move{} : rng_.pick(moves.all());
    session_->input().held_keys().without(move.hold).for_each(
        [&](Key key) { session_->send(Event::key_up(key)); });
    joined(move.hold, move.press).for_each([&](Key key) { session_->send(Event::key_down(key)); });
    const int ticks = std::max(move.ticks, look_ticks_ * (1 + rng_.below(longest_hold_looks)));
    for (int tick = 0; tick < ticks; ++tick) {
      for (const MoveEvent& timed : move.events) {
        if (timed.tick == tick) {
          session_->send(timed.event);
        }
      }
      session_->step_unchecked();
      if (++ticks_ % look_ticks_ == 0) {
        keep_if_new();
      }
      if (goal_->reached()) {
        return true;
      }
    }
    return false;
  }

  Session* session_;
  const BoundSearch* search_;
  const BoundSearch::BoundGoal* goal_;
  reach::Hints hints_;
  int look_ticks_;
  std::vector<Cell> cells_;
  std::unordered_set<std::uint64_t> known_;
  Rng rng_;
  std::int64_t ticks_ = 0;
};

}  // namespace

std::optional<std::int64_t> go_explore(Session& session, std::size_t goal, std::int64_t budget,
                                       bool hinted, std::uint32_t seed) {
  return GoExplore(session, goal, hinted, seed).run(budget);
}

}  // namespace playproof::bench
