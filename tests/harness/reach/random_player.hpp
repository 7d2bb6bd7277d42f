#pragma once

#include <set>

#include "playproof/rng.hpp"

#include "harness/reach/night_search.hpp"
#include "layers/reach/route_tape.hpp"

namespace playproof::reach {

/// Random play, restarted from moments that look new. It uses neither the game's moves nor its
/// likeness, and so shares none of their blind spots: it even switches beasts in mid-air.
class RandomPlayer {
 public:
  struct Moment {
    Session::Bookmark bookmark;
    Route route;
  };

  RandomPlayer(NightSearch& night, const SearchRequest& request, std::uint32_t seed)
      : session_(&night.session()), hints_(&night.hints()), request_(&request), rng_{seed} {}

  /// A tape that reaches one of the request's goals, if it finds one.
  std::string play(std::int64_t ticks) {
    session_->start();
    moments_.push_back({session_->save(), {}});
    for (std::int64_t played = 0; played < ticks;) {
      const Moment& from = rng_.pick(moments_);
      session_->load(from.bookmark);
      Route route = from.route;
      for (int burst = 0; burst < 12; ++burst) {
        press_at_random(route);
        const int length = 1 + rng_.below(rng_.below(2) == 0 ? 12 : 60);
        played += length;
        if (!hold(route, length)) {
          break;
        }
      }
      if (!found_.empty()) {
        break;
      }
    }
    return found_;
  }

  /// Those that looked new, in the order in which they were found.
  const std::vector<Moment>& moments() const { return moments_; }

 private:
  void press_at_random(Route& route) {
    const auto set = [&](Key key, bool down) {
      const Event event = down ? Event::key_down(key) : Event::key_up(key);
      if (session_->send(event)) {
        route.add(event);
      }
    };
    const int way = rng_.below(5);
    set(Key::left, way < 2);
    set(Key::right, way > 2);
    set(Key::up, rng_.below(3) == 0);
    set(Key::down, rng_.below(5) == 0);
    set(Key::space, rng_.below(4) == 0);
    const bool must_switch = !request_->actors.has(hints_->in_control());
    const int next = must_switch || rng_.below(8) == 0 ? rng_.below(3) : -1;
    constexpr std::array digits{Key::digit1, Key::digit2, Key::digit3};
    for (int actor = 0; actor < 3; ++actor) {
      set(digits[actor], actor == next && request_->actors.has(actor));
    }
  }

  bool hold(Route& route, int ticks) {
    for (; ticks > 0; --ticks) {
      session_->step_unchecked();
      ++route.ticks;
      if (!request_->actors.has(hints_->in_control())) {
        return false;
      }
      for (const std::size_t goal : request_->goals) {
        if (hints_->goals[goal].reached()) {
          found_ = route_tape(session_->setup(), route, hints_->goals[goal].goal.name);
          return false;
        }
      }
      if (hints_->lost()) {
        return false;
      }
    }
    keep_if_new(route);
    return true;
  }

  void keep_if_new(const Route& route) {
    Likeness look(0);
    for (const BoundSearch::BoundGoal& goal : hints_->goals) {
      look.exact(goal.at && !goal.goal.bonus && goal.reached());
    }
    for (int actor = 0; actor < 3; ++actor) {
      look.near(hints_->position(actor), request_->actors.everyone() ? 2 : 0.5);
    }
    if (seen_.insert(look.cell()).second) {
      moments_.push_back({session_->save(), route});
    }
  }

  Session* session_;
  const BoundSearch* hints_;
  const SearchRequest* request_;
  Rng rng_;
  std::vector<Moment> moments_;
  std::set<std::uint64_t> seen_;
  std::string found_;
};

}  // namespace playproof::reach
