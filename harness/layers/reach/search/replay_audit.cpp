#include "layers/reach/search/replay_audit.hpp"

#include <ranges>

#include "playproof/detail/rewinding.hpp"

#include "explore/input/lengths.hpp"

namespace playproof::reach {
namespace {

/// Each costs a process, and a run of the game's `init`.
constexpr std::size_t most_audited_states = 96;
constexpr int seconds_beyond = 4;

/// The route, then half a second of what it holds, which presses on whatever stopped the search
/// there, and then random input.
Route played_beyond(Route route, const Game& game, Rng& rng) {
  Input input;
  std::ranges::for_each(route.events, [&](const TimedEvent& timed) { input.apply(timed.event); });
  const int rate = game.ticks_per_second;
  const std::int64_t end = route.ticks + std::int64_t{seconds_beyond} * rate;
  const auto send = [&](const Event& event) {
    if (input.apply(event)) {
      route.add(event);
    }
  };
  const Controls& controls = game.controls;
  for (route.ticks += rate / 2; route.ticks < end;
       route.ticks += any_length(rng, 1, std::max(1, rate / 3))) {
    if (!controls.keys.empty()) {
      const Key key = rng.pick(controls.keys);
      send(input.held(key) ? Event::key_up(key) : Event::key_down(key));
    }
    if (!controls.axes.empty()) {
      send(Event::axis_move(rng.pick(controls.axes), rng.below(3) - 1));
    }
    if (controls.pointer) {
      const Vec2 at{rng.next() * input.window().width, rng.next() * input.window().height};
      send(input.pointers().empty() ? Event::pointer_down(at)
                                    : Event::pointer_up(input.pointers().front().id));
    }
  }
  return route;
}

/// Each is one tick's part of a FieldTrail, which need not be aligned.
std::optional<std::string> difference_at_tick(const Instance& game, const std::byte* replayed,
                                              const std::byte* searched) {
  const FieldType& type = game.fields().type();
  const std::vector first(replayed, replayed + type.size);
  const std::vector second(searched, searched + type.size);
  if (auto words = contradiction({type, first.data()}, {type, second.data()})) {
    return words;
  }
  for (std::size_t i = 0; i < game.search().goals.size(); ++i) {
    if (const std::size_t at = type.size + i; replayed[at] != searched[at]) {
      return "the goal " + game.search().goals[i].goal.name +
             (replayed[at] == std::byte{} ? " is not met, where the search had it met"
                                          : " is met, where the search had it not met");
    }
  }
  return {};
}

}  // namespace

ReplayAudit::ReplayAudit(Session& session, const FreshProcess* fresh)
    : session_(&session), fresh_(fresh) {
  if (fresh != nullptr) {
    session.start();
    session.save(start_);
  }
}

void ReplayAudit::add(std::vector<Sample> samples) {
  std::ranges::move(samples, std::back_inserter(samples_));
}

std::optional<Unfaithful> ReplayAudit::test(const Sample& sample, Rng& rng) {
  const Route route = played_beyond(sample.route, session_->game(), rng);
  std::int64_t tick = sample.route.ticks;
  session_->load(start_);
  const FieldTrail here = trail_along(*session_, route, tick);
  const FreshProcess::Replay there = fresh_->play(session_->setup(), route, tick);
  if (!there.death.empty()) {
    return Unfaithful{route, "the game " + there.death};
  }
  const FieldType& type = session_->instance().fields().type();
  if (!sample.fields.empty()) {
    if (auto words = contradiction({type, there.trail.data()}, {type, sample.fields.data()})) {
      return Unfaithful{sample.route, *words};
    }
  }
  const std::size_t stride = type.size + session_->instance().search().goals.size();
  for (std::size_t at = 0; at < std::min(here.size(), there.trail.size()); at += stride, ++tick) {
    if (auto words = difference_at_tick(session_->instance(), &there.trail[at], &here[at])) {
      return Unfaithful{truncated(route, tick), *words};
    }
  }
  return {};
}

std::optional<Unfaithful> ReplayAudit::run(bool has_verdict) {
  if (fresh_ == nullptr) {
    return {};
  }
  // The latest come from the explorer whose verdict it is.
  Rng rng{1};
  for (const Sample& sample :
       std::views::reverse(samples_) | std::views::take(most_audited_states)) {
    if (std::optional<Unfaithful> wrong = test(sample, rng)) {
      return wrong;
    }
  }
  const detail::Rewinding* game = session_->instance().rewinding();
  if (has_verdict && game != nullptr && game->uses_snapshots() && !game->escape().empty()) {
    return Unfaithful{.escape = game->escape()};
  }
  return {};
}

}  // namespace playproof::reach
