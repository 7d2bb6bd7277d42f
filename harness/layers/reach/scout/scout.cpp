#include "layers/reach/scout/scout.hpp"

#include <cmath>

#include "host/worker.hpp"
#include "layers/reach/route_tape.hpp"
#include "layers/reach/scout/influence.hpp"

namespace playproof::reach {
namespace {

constexpr int most_looks_a_second = 30;
constexpr std::int64_t lead_stride_looks = 4;
/// How long a sortie goes on with nothing new, at the least.
constexpr double patience_seconds = 0.6;
constexpr double known_weight = 1.5;
/// What a new way of being in a known spot is worth, beside a new spot.
constexpr double way_gain = 0.1;
constexpr double way_patience = 0.3;
/// After this many looks for each camp with no new spot, the chart gets finer.
constexpr double refine_looks = 6;
constexpr std::int64_t first_influence_looks = 2000;
constexpr std::size_t influence_states = 48;
constexpr std::int64_t head_start_looks = 50'000;
constexpr double longest_sortie_seconds = 20;

}  // namespace

Scout::Scout(Session& session, Chase& chase, const SearchRequest& request)
    : session_(&session),
      instance_(&session.instance()),
      chase_(&chase),
      look_ticks_(std::max(1, session.game().ticks_per_second / most_looks_a_second)),
      looks_a_second_(static_cast<double>(session.game().ticks_per_second) / look_ticks_),
      rng_{request.seed},
      states_(*instance_),
      gauges_(*instance_),
      learner_(gauges_, looks_a_second_),
      setbacks_(gauges_, learner_, looks_a_second_),
      repertoire_(session, request.hinted ? instance_->search().moves : nullptr,
                  std::max(look_ticks_, request.shortest_move_ticks)),
      next_influence_ticks_(first_influence_looks * look_ticks_) {
  chart_.redraw(learner_.roles());
  plant(request.from, request.from.ticks);
  for (const Route& lead : request.leads) {
    plant(lead, 1);
  }
}

/// Plays a route, and makes camps along it from `first_tick` on.
void Scout::plant(const Route& route, std::int64_t first_tick) {
  depth_ = 0;
  const CrashTape crash([&] { return route_tape(session_->setup(), truncated(route, depth_)); });
  session_->start();
  input_ = {};
  last_camp_ = Chart::no_camp;
  const auto visit = [&] {
    if (depth_ > 0 && chase_->barred()) {
      return false;
    }
    if (depth_ >= first_tick && chase_->meets_any()) {
      chase_->settle_met(truncated(route, depth_));
    }
    if (chase_->lost()) {
      return false;
    }
    if (depth_ >= first_tick &&
        (depth_ % (lead_stride_looks * look_ticks_) == 0 || depth_ == route.ticks)) {
      gauges_.read();
      make_camp(tree_.add_root(no_node, route, depth_, input_),
                chart_.look(gauges_.values(), {}, true));
    }
    return true;
  };
  if (visit()) {
    follow(
        route, [&](const Event& event) { input_.apply(event); },
        [&] {
          ++depth_;
          heartbeat();
          instance_->step(input_);
          input_.end_tick();
          return visit();
        });
  }
  ticks_ += depth_;
  chase_->outcome().ticks += depth_;
}

void Scout::run(std::int64_t ticks, std::size_t memory_bytes) {
  const CrashTape crash([this] { return route_tape(session_->setup(), route_in_progress()); });
  const std::int64_t first = ticks_;
  while (ticks_ < first + ticks && !chase_->done() &&
         bytes() + instance_->shared_bytes() <= memory_bytes) {
    const std::int64_t before = ticks_;
    if (learner_.is_due() && ticks_ >= next_revision_ticks_) {
      revise_roles();
    }
    const auto stuck = static_cast<double>(ticks_ - std::max(ticks_at_news_, ticks_at_refining_));
    if (stuck > refine_looks * look_ticks_ * chart_.size()) {
      chart_.refine();
      ticks_at_refining_ = ticks_;
    }
    if (chart_.size() > 0) {
      sortie();
    }
    // Even a start that is lost already must use up the budget.
    ticks_ = std::max(ticks_, before + 1);
    chase_->outcome().ticks += ticks_ - before;
  }

  for (const auto& [index, node] : std::exchange(approaches_, {})) {
    if (Finding& finding = chase_->outcome().findings[index]; finding.verdict != Verdict::reached) {
      finding.route = tree_.route_to(node);
    }
  }
}

void Scout::go_to(Chart::CampId camp) {
  heartbeat();
  from_ = chart_[camp].node;
  move_ = nullptr;
  states_.read(tree_[from_].state, origin_);
  instance_->restore(origin_);
  gauges_.read();
}

void Scout::revise_roles() {
  if (ticks_ >= next_influence_ticks_ && !session_->game().opaque) {
    find_inert_leaves();
    next_influence_ticks_ = 4 * ticks_;
  }
  if (learner_.revise()) {
    redraw();
    // Redrawing looks at every camp, and must not take most of the time.
    next_revision_ticks_ = ticks_ + std::int64_t{chart_.size()} * look_ticks_ / 2;
  }
}

void Scout::find_inert_leaves() {
  std::vector<SavedState> states;
  for (std::size_t draw = 0; draw < 4 * influence_states && states.size() < influence_states;
       ++draw) {
    const auto camp = static_cast<Chart::CampId>(rng_.below(static_cast<int>(chart_.size())));
    if (const StateStore::Handle state = tree_[chart_[camp].node].state;
        state != StateStore::none) {
      states_.read(state, states.emplace_back());
    }
  }
  if (states.empty() || states.front().bytes.size() != instance_->fields().type().size) {
    return;
  }
  const std::vector<bool> inert = inert_leaves(*session_, gauges_.leaves(), states, ticks_);
  for (std::size_t leaf = 0; leaf < inert.size(); ++leaf) {
    learner_.set_inert(leaf, inert[leaf]);
  }
}

void Scout::redraw() {
  chart_.redraw(learner_.roles());
  for (Chart::CampId camp = 0; camp < chart_.size(); ++camp) {
    StateStore::Handle& state = tree_[chart_[camp].node].state;
    if (state == StateStore::none) {
      continue;
    }
    go_to(camp);
    const Chart::Sight sight =
        chart_[camp].lost ? Chart::Sight() : chart_.look(gauges_.values(), {}, true);
    if (sight.is_new) {
      chart_.enter(camp, sight);
    } else {
      chart_[camp].lost = true;
      states_.release(state);
    }
  }
}

void Scout::sortie() {
  const Chart::CampId camp = chart_.choose(rng_);
  go_to(camp);
  input_ = tree_.input_at(from_);
  depth_ = chart_[camp].depth;
  last_camp_ = camp;
  first_still_camp_ = chart_.size();
  visits_at_outset_ = chart_.look(gauges_.values(), {}, true).visits;
  setbacks_.set_out();
  // Most sorties are short, and a few are long enough to wait for something.
  patience_ = full_patience_ = patience_seconds * looks_a_second_ / std::sqrt(0.01 + rng_.next());
  const double last_depth = depth_ + longest_sortie_seconds * looks_a_second_ * look_ticks_;
  double gained = 0;
  for (bool going = true; going && depth_ < last_depth;) {
    const Repertoire::Choice choice =
        repertoire_.choose(chart_.context(), input_.held_keys(), rng_);
    gain_ = 0;
    going = play(choice.move, choice.ticks);
    repertoire_.reward(choice, gain_);
    gained += gain_;
    from_ = tree_.add_child(from_, choice.move, move_tick_);
    move_ = nullptr;
  }
  chart_.credit(camp, gained);
  from_ = no_node;
  tree_.cut_back(chart_[chart_.size() - 1].node + 1);
}

bool Scout::play(const Move& move, int ticks) {
  move_ = &move;
  pressed_ = joined(move.press, move.hold.without(input_.held_keys()));
  bool going = true;
  play_move(move, ticks, input_, [&](int tick) {
    move_tick_ = tick;
    ++depth_;
    heartbeat();
    instance_->step(input_);
    const bool looks = tick >= move.ticks && (tick % look_ticks_ == 0 || tick == ticks);
    return going = judge_step() && (!looks || look());
  });
  ticks_ += move_tick_;
  return going;
}

inline bool Scout::judge_step() {
  if (chase_->barred()) {
    return false;
  }
  if (chase_->meets_any()) [[unlikely]] {
    chase_->settle_met(route_in_progress());
  }
  return !chase_->lost() && !chase_->done();
}

bool Scout::look() {
  const std::span<const Gauges::Change> changes = gauges_.read();
  learner_.see(changes, std::exchange(pressed_, {}));
  const Setbacks::News news = setbacks_.see(changes);
  first_still_camp_ = setbacks_.moved() ? chart_.size() : first_still_camp_;
  if (news == Setbacks::News::lost) {
    for (Chart::CampId camp = first_still_camp_; camp < chart_.size(); ++camp) {
      chart_[camp].lost = true;
    }
    return false;
  }
  const Chart::Sight sight = chart_.look(gauges_.values(), changes, false);
  if (sight.is_new) {
    make_camp(tree_.add_child(from_, *move_, move_tick_), sight);
    gain_ += sight.new_spot ? 1 : way_gain;
    patience_ = std::max(patience_, full_patience_ * (sight.new_spot ? 1 : way_patience));
    ticks_at_news_ = sight.new_spot ? ticks_ : ticks_at_news_;
  } else {
    // Falling back to ground that is far better known ends a sortie soon.
    const int doublings =
        std::bit_width(std::min(sight.visits, 1U << 30U)) - std::bit_width(visits_at_outset_ + 4);
    patience_ -= 1 + (setbacks_.moved() ? known_weight * std::max(doublings, 0) : 0);
  }
  const bool must_revise = learner_.is_due() && ticks_ >= next_revision_ticks_;
  return !must_revise && (patience_ > 0 || news == Setbacks::News::in_doubt);
}

void Scout::make_camp(NodeId node, const Chart::Sight& sight) {
  ++chase_->outcome().states;
  tree_[node].state = states_.keep();
  samples_.offer(node, *instance_);
  last_camp_ = chart_.add({.node = node, .before = last_camp_, .depth = depth_});
  chart_.enter(last_camp_, sight);
  for (const std::size_t finding : chase_->note_position()) {
    approaches_[finding] = node;
  }
}

bool Scout::is_getting_on() const {
  return ticks_ < 2 * ticks_at_news_ + head_start_looks * look_ticks_;
}

Route Scout::furthest_route() {
  return chart_.size() == 0 ? Route() : tree_.route_to(chart_[chart_.furthest()].node);
}

Route Scout::route_in_progress() const {
  if (from_ == no_node) {
    return {};
  }
  return move_ != nullptr ? tree_.route_through(from_, *move_, move_tick_) : tree_.route_to(from_);
}

}  // namespace playproof::reach
