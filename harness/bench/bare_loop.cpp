#include "bench/bare_loop.hpp"

#include "bench/timing.hpp"
#include "explore/input/monkey.hpp"

namespace playproof::bench {
namespace {

constexpr int round_seconds = 20;
constexpr int distinct_rounds = 16;

/// Made beforehand, so that choosing input is no part of the baseline.
Route random_round(Session& session, Rng& rng) {
  session.start();
  Route route;
  while (route.ticks < std::int64_t{round_seconds} * session.game().ticks_per_second) {
    std::vector<Event> events;
    const int wait = Monkey(session.game(), rng).act(session, events);
    for (const Event& event : events) {
      session.send(event);
      route.add(event);
    }
    route.ticks += std::min(wait, 30);
  }
  return route;
}

}  // namespace

double bare_loop_seconds(Session& session, std::int64_t ticks, bool with_invariants) {
  Rng rng{1};
  std::vector<Route> rounds;
  std::generate_n(std::back_inserter(rounds), distinct_rounds,
                  [&] { return random_round(session, rng); });
  Instance& game = session.instance();
  Input input;
  Cues cues;
  const auto step = [&] {
    if (with_invariants) {
      game.remember();
      game.step(input);
      std::ranges::for_each(game.checks().invariants,
                            [](const auto& invariant) { invariant.problem(); });
      std::ranges::for_each(game.checks().step_rules,
                            [&](const auto& rule) { rule.problem(input); });
      if (!game.checks().sound_rules.empty()) {
        cues.started.clear();
        cues.loops.clear();
        game.sound(cues);
        std::ranges::for_each(game.checks().sound_rules,
                              [&](const auto& rule) { rule.problem(cues); });
      }
    } else {
      game.step(input);
    }
    input.end_tick();
    return --ticks > 0;
  };
  const auto left = [&] { return ticks; };
  return processor_seconds_of([&] {
    std::size_t round = 0;
    while (left() > 0) {
      game.start(session.game().default_seed);
      input = {};
      follow(
          rounds[round++ % rounds.size()], [&](const Event& event) { input.apply(event); }, step);
    }
  });
}

}  // namespace playproof::bench
