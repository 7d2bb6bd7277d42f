#include "explore/exhaustive/challenge.hpp"

#include <array>

namespace playproof {
namespace {

constexpr std::int64_t least_part_ticks = 100'000;
/// Where the game gives its cells, its author has said what matters, and the sweep takes this part.
constexpr std::int64_t hinted_divisor = 32;
/// There are far more ways to hold a stick or a pointer than to press a key.
constexpr int axes_a_site = 8;
constexpr int pointers_a_site = 4;
constexpr std::size_t most_keys_a_site = 8;

/// Getting back to a state means playing the way there, so several walks share that cost.
constexpr int walks_from_a_state = 4;
constexpr int most_walk_moves = 64;
constexpr std::array raw_shares{0.0, 0.0, 0.15, 0.4, 1.0};
/// Keeping to one way gets somewhere; choosing anew each time only shuffles on the spot.
constexpr double persistence = 0.5;
constexpr double long_hold_share = 0.01;
constexpr int longest_hold_seconds = 10;
constexpr int twin_samples = 32;
/// Twins go on for up to this much longer while they take a count further. That of deaths has no
/// end.
constexpr std::int64_t most_counting_ticks = 2'000'000;

}  // namespace

Challenge::Challenge(Explorer& explorer, Abstraction& abstraction, Closure& closure, Effort effort)
    : explorer_(&explorer),
      abstraction_(&abstraction),
      closure_(&closure),
      rng_(&explorer.rng()),
      memory_(explorer.session(), explorer.leaves()),
      hidden_values_(explorer, closure, memory_),
      twins_(explorer.session().instance(), explorer.leaves(), memory_),
      sites_(std::move(effort.sites)),
      sweeping_ticks_(
          std::max(least_part_ticks,
                   effort.searched_ticks / (abstraction.gives_cells() ? hinted_divisor : 1))),
      least_sweeping_ticks_(abstraction.gives_moves() ? 0 : least_part_ticks),
      retracing_ticks_(std::max(least_part_ticks, effort.searched_ticks)),
      walking_ticks_(
          std::max(least_part_ticks, effort.searched_ticks - effort.played_ticks -
                                         (abstraction.gives_cells() ? 2 * sweeping_ticks_ : 0))),
      aged_ticks_(abstraction.gives_cells() ? sweeping_ticks_ / 4
                                            : 4 * closure.ticks() + least_part_ticks),
      tests_unsettled_(effort.tests_unsettled),
      offered_(closure.fineness()) {
  sweeping_ticks_ += least_sweeping_ticks_;
  if (const NodeId root = explorer.tree().earlier(explorer.origin(), max_tape_ticks);
      root != explorer.origin()) {
    // A search from a later moment gains nothing by beginning the round again.
    explorer.executor().go_to(root);
    abstraction.set_out();
    closure.bar(exact_key(abstraction.likeness(closure.fineness())));
  }
  // A clock shows first, and is then in no other value's way.
  site_ = explorer.origin();
  site_moves_.emplace_back();
}

void Challenge::run(std::int64_t ticks) {
  const std::int64_t first = explorer_->ticks();
  const std::int64_t finds = explorer_->objective().finds();
  is_over_ = is_over_ || closure_->states().empty();
  while (!is_over_ && explorer_->ticks() < first + ticks &&
         explorer_->objective().finds() == finds && closure_->winnable() == no_node) {
    const std::int64_t before = explorer_->ticks();
    const bool is_counting =
        before < std::min(counting_until_, closure_->ticks_at_count() + least_part_ticks);
    if (closure_->closed() || (before >= twins_until_ && !is_counting)) {
      closure_->drop_twins();
    }
    if (!closure_->closed()) {
      closure_->run(first + ticks - before);
      sweeping_ticks_ -= retracing_ticks_ > 0 ? explorer_->ticks() - before : 0;
    } else if (has_sweeping_left()) {
      sweep();
      const std::int64_t spent = std::max<std::int64_t>(1, explorer_->ticks() - before);
      sweeping_ticks_ -= spent;
      least_sweeping_ticks_ -= spent;
      twins_until_ = explorer_->ticks() + aged_ticks_;
    } else if (retracing_ticks_ > 0) {
      retrace();
    } else if (walking_ticks_ > 0) {
      walk();
      walking_ticks_ -= std::max<std::int64_t>(1, explorer_->ticks() - before);
    } else if (tests_unsettled_ && hidden_values_.has_unsettled()) {
      hidden_values_.test_unsettled(aged_ticks_);
      twins_until_ = explorer_->ticks() + aged_ticks_;
    } else {
      is_over_ = true;
    }
  }
}

/// Most states lie in a few wide situations, so those that were novel get half of the walks.
StateId Challenge::any_state() {
  const std::vector<StateId>& novel = closure_->novel_states();
  return !novel.empty() && rng_->chance(0.5)
             ? rng_->pick(novel)
             : rng_->below(static_cast<int>(closure_->states().size()));
}

bool Challenge::has_sweeping_left() {
  for (; listed_states_ < closure_->novel_states().size(); ++listed_states_) {
    sites_.push_back(closure_->states()[closure_->novel_states()[listed_states_]].node);
  }
  if (swept_sites_ == sites_.size() && least_sweeping_ticks_ > 0) {
    swept_sites_ = 0;
  }
  return !site_moves_.empty() || (sweeping_ticks_ > 0 && swept_sites_ < sites_.size());
}

/// The sites come in a seeded shuffle, as there may not be time for all.
void Challenge::sweep() {
  if (site_moves_.empty()) {
    std::swap(sites_[swept_sites_],
              sites_[swept_sites_ + rng_->below(static_cast<int>(sites_.size() - swept_sites_))]);
    explorer_->executor().release(std::exchange(site_, sites_[swept_sites_++]));
    explorer_->executor().go_to(site_);
    explorer_->executor().keep();
    const InputModel& inputs = abstraction_->inputs();
    for (const InputClass kind : inputs.classes()) {
      const int tries = kind == InputClass::pointer ? pointers_a_site : 1;
      for (int left = kind == InputClass::axes ? axes_a_site : tries; left > 0; --left) {
        site_moves_.push_back(inputs.any_move(kind, *rng_));
      }
    }
    const std::vector<Key>& keys = inputs.acting_keys();
    for (std::size_t i = 0; i < std::min(keys.size(), most_keys_a_site); ++i) {
      site_moves_.push_back({.hold = keys[(swept_sites_ * most_keys_a_site + i) % keys.size()]});
    }
    if (!inputs.idle_keys().empty()) {
      site_moves_.push_back({.hold = rng_->pick(inputs.idle_keys())});
      site_moves_.push_back(
          {.press = joined(inputs.some_idle_keys(*rng_), rng_->pick(inputs.idle_keys()))});
    }
  }
  const Move move = std::move(site_moves_.back());
  site_moves_.pop_back();
  hidden_values_.try_move(site_, move);
}

void Challenge::retrace() {
  for (int sample = 0; sample < twin_samples; ++sample) {
    explorer_->executor().go_to(closure_->states()[any_state()].node);
    twins_.sample();
  }
  closure_->retrace(twins_);
  twins_until_ = explorer_->ticks() + std::exchange(retracing_ticks_, 0);
  counting_until_ = twins_until_ + most_counting_ticks;
}

Move Challenge::next_move(const Move* last, double raw_share) {
  if (last != nullptr && last->press.empty() && !last->hold.empty() && rng_->chance(persistence)) {
    return *last;
  }
  offered_.clear();
  abstraction_->offer(offered_, explorer_->session().input().held_keys());
  if (!offered_.all().empty() && !rng_->chance(raw_share)) {
    return rng_->pick(offered_.all());
  }
  const InputModel& inputs = abstraction_->inputs();
  Move raw = rng_->chance(0.5) ? inputs.usual_move(*rng_) : inputs.any_move(*rng_);
  raw.most_ticks =
      explorer_->ticks_per_second() * (rng_->chance(long_hold_share) ? longest_hold_seconds : 1);
  return raw;
}

void Challenge::walk() {
  const StateId state = any_state();
  const std::int64_t finds = explorer_->objective().finds();
  const auto is_lucky = [&] {
    return !closure_->closed() || explorer_->objective().finds() != finds;
  };
  for (int walks = 0; walks < walks_from_a_state && !is_lucky(); ++walks) {
    closure_->begin_walk(closure_->states()[state].node, state);
    const double raw_share = rng_->pick(raw_shares);
    Move move;
    for (int left = any_length(*rng_, 2, most_walk_moves), taken = 0; left > 0; --left, ++taken) {
      move = next_move(taken == 0 ? nullptr : &move, raw_share);
      const int most = std::max(move.ticks, move.most_ticks);
      const int ticks = rng_->chance(0.5) ? any_length(*rng_, move.ticks, most)
                                          : move.ticks + rng_->below(most - move.ticks + 1);
      if (!closure_->stray(move, ticks) || is_lucky()) {
        break;
      }
    }
  }
}

}  // namespace playproof
