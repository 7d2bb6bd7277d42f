#include "layers/reach/human.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "explore/input/lengths.hpp"
#include "explore/input/mutation.hpp"
#include "layers/reach/slack.hpp"

namespace playproof::reach {
namespace {

/// For one route; the next gets this much more.
constexpr std::int64_t climb_ticks = 250'000;
constexpr std::int64_t tidying_ticks = 100'000;
constexpr std::size_t no_limit = std::numeric_limits<std::size_t>::max();

/// The ticks of the inputs that are more than a second's share.
std::vector<std::int64_t> hasty_inputs(const Route& route, int rate, const HumanRoute& human) {
  const std::vector<std::int64_t> moments = input_moments(route);
  const auto share = static_cast<std::size_t>(std::max(1, human.inputs_a_second));
  std::vector<std::int64_t> hasty;
  for (std::size_t i = share; i < moments.size(); ++i) {
    if (moments[i] - moments[i - share] < rate) {
      hasty.push_back(moments[i]);
    }
  }
  return hasty;
}

/// A tick for each way in which the route asks too much; it stops counting past `most`.
std::vector<std::int64_t> demands_of(Trial& trial, const HumanRoute& human, std::size_t most) {
  std::vector<std::int64_t> ticks = hasty_inputs(trial.route(), trial.ticks_per_second(), human);
  if (ticks.size() <= most) {
    const std::vector<std::int64_t> tight =
        tight_inputs(trial, human.slack_ticks, most - ticks.size());
    ticks.insert(ticks.end(), tight.begin(), tight.end());
  }
  return ticks;
}

/// The route with one small change, shortly before or after `tick`.
Route tweaked(Route route, std::int64_t tick, const Game& game, Rng& rng) {
  const int rate = game.ticks_per_second;
  const std::int64_t near = tick + rng.below(rate / 4 + 1) - any_length(rng, 1, 2 * rate) + 1;
  const auto first = std::ranges::lower_bound(
      route.events, std::min(near, route.events.back().tick), {}, &TimedEvent::tick);
  const auto last = std::ranges::upper_bound(route.events, first->tick, {}, &TimedEvent::tick);
  const int shift = any_length(rng, 1, std::max(1, rate / 4)) * (rng.chance(0.5) ? 1 : -1);
  const auto one = first + rng.below(static_cast<int>(last - first));
  const auto move = [&](TimedEvent& timed) {
    timed.tick = std::max<std::int64_t>(0, timed.tick + shift);
  };
  switch (rng.below(6)) {
    case 0:
      delay_from(route, first - route.events.begin(), shift);
      break;
    case 1:
      std::for_each(first, last, move);
      break;
    case 2:
      move(*one);
      break;
    case 3:
      // It joins the input before or after it.
      one->tick = (shift > 0 && last != route.events.end()
                       ? last
                       : first - (first != route.events.begin() ? 1 : 0))
                      ->tick;
      break;
    case 4:
      route.events.erase(one);
      break;
    default:
      if (!game.controls.keys.empty()) {
        const Key key = rng.pick(game.controls.keys);
        const std::int64_t from = first->tick;
        route.events.push_back({from, Event::key_down(key)});
        route.events.push_back({from + any_length(rng, 1, rate), Event::key_up(key)});
      }
  }
  std::ranges::stable_sort(route.events, {}, &TimedEvent::tick);
  route.ticks = std::max(route.ticks, route.events.empty() ? 0 : route.events.back().tick + 1);
  return route;
}

Route without_idle_events(const Route& route) {
  Route lean{.ticks = route.ticks};
  Input input;
  std::ranges::copy_if(route.events, std::back_inserter(lean.events),
                       [&](const TimedEvent& timed) { return input.apply(timed.event); });
  return lean;
}

/// Takes each tweak that still reaches the goal and asks no more. True once it asks nothing.
bool climb(Trial& trial, const Game& game, const HumanRoute& human, std::int64_t ticks, Rng& rng) {
  const std::int64_t until = trial.ticks_played() + ticks;
  std::vector<std::int64_t> demands = demands_of(trial, human, no_limit);
  while (!demands.empty() && trial.ticks_played() < until) {
    const Route before = trial.route();
    if (!trial.adopt(without_idle_events(tweaked(before, rng.pick(demands), game, rng)), 0,
                     game.ticks_per_second / 2)) {
      continue;
    }
    if (auto now = demands_of(trial, human, demands.size()); now.size() <= demands.size()) {
      demands = std::move(now);
    } else {
      trial.adopt(before);
    }
  }
  return demands.empty();
}

}  // namespace

std::optional<std::string> inhuman_part(Trial& trial, const HumanRoute& human) {
  const std::vector<std::int64_t> hasty =
      hasty_inputs(trial.route(), trial.ticks_per_second(), human);
  if (!hasty.empty()) {
    return fmt::format("the input at tick {} is more than {} in a second", hasty.front(),
                       human.inputs_a_second);
  }
  const std::vector<std::int64_t> tight = tight_inputs(trial, human.slack_ticks, 0);
  if (!tight.empty()) {
    return fmt::format("the input at tick {} has less slack than {}", tight.front(),
                       to_string(Slack{human.slack_ticks, 0}));
  }
  return std::nullopt;
}

bool find_human_route(Session& session, Trial& trial, SearchRequest request,
                      const HumanRoute& human, std::int64_t& ticks_searched) {
  const Limits& limits = request.limits;
  const Route first = trial.route();
  const std::int64_t budget = limits.ticks;
  const std::int64_t until = trial.ticks_played() + budget;
  std::int64_t scouted = 0;
  const auto left = [&] {
    return limits.out_of_time() ? 0 : until - trial.ticks_played() - scouted;
  };
  Rng rng{1};
  bool is_fit = false;
  for (int attempt = 1; left() > 0; ++attempt) {
    is_fit = climb(trial, session.game(), human, std::min(left(), climb_ticks * attempt), rng);
    if (is_fit) {
      break;
    }
    // Slow hands find the ways that need no haste.
    request.seed = rng.next_bits();
    request.shortest_move_ticks = trial.ticks_per_second() / std::max(1, human.inputs_a_second);
    request.strategies = {"scout"};
    request.limits.ticks = std::min(left(), climb_ticks * attempt);
    const SearchOutcome outcome = search(session, request);
    scouted += std::max<std::int64_t>(1, outcome.ticks);
    const Finding& found = outcome.findings.front();
    if (found.verdict == Verdict::reached && trial.adopt(found.route)) {
      shorten(trial, tidying_ticks);
      loosen(trial, tidying_ticks);
    }
  }
  ticks_searched += trial.ticks_played() - (until - budget) + scouted;
  if (!is_fit) {
    trial.adopt(first);
  }
  return is_fit;
}

}  // namespace playproof::reach
