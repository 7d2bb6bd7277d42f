#include "layers/compare/retrial.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "explore/run/minimise.hpp"
#include "layers/compare/confirm.hpp"
#include "layers/compare/line_watch.hpp"
#include "project/programs/code.hpp"

namespace playproof::compare {
namespace {

/// How far back a difference of drawing is followed to its first tick.
constexpr std::int64_t most_ticks_looked_back = 240;
constexpr int picture_delays_per_second = 4;

/// Both builds, and every divergence since they were last opened.
struct Pair {
  Pair(const BuildPair& builds, const Trail& played, bool described)
      : trail(&played),
        session(builds.project, played.setup),
        mirror(builds.base),
        twin(twin_for(builds, mirror, session, described, [this](const TickDivergence& divergence) {
          divergences.push_back(divergence);
        })) {}

  /// Calls `step(steps_left)` for each step of the route, with 1 for its last.
  template <class Step>
  void play(const Route& route, Step step) {
    divergences.clear();
    if (twin->open(trail->opening, true)) {
      opened_at = session.tick();
      follow(
          route, [&](const Event& event) { twin->send(event); },
          [&] { return step(route.ticks - (session.tick() - opened_at)); });
    }
  }

  const TickDivergence* first_of(const CandidateDivergence& candidate,
                                 std::int64_t from_tick = 0) const {
    const auto found = std::ranges::find_if(divergences, [&](const TickDivergence& divergence) {
      return divergence.sense == candidate.sense && divergence.tick >= from_tick &&
             std::ranges::count(divergence.parts, candidate.key, &ItemDivergence::key) > 0;
    });
    return found == divergences.end() ? nullptr : &*found;
  }

  const Trail* trail;
  Session session;
  std::vector<TickDivergence> divergences;
  MirrorProcess mirror;
  std::unique_ptr<Twin> twin;
  std::int64_t opened_at = 0;
};

std::string cue_names(const std::vector<ItemDivergence>& parts, std::string ItemDivergence::*side) {
  std::vector<std::string> names;
  for (const ItemDivergence& part : parts) {
    if (part.*side != "none") {
      names.push_back('"' + part.key + '"');
    }
  }
  return names.empty() ? "no sound" : "sound " + join(names, " and ");
}

}  // namespace

Route shrunk_route(const BuildPair& builds, const CandidateDivergence& candidate,
                   const Trail& trail, std::int64_t budget_ticks) {
  Pair pair(builds, trail, false);
  const bool drawn = candidate.sense == Sense::drawing;
  std::int64_t looked_back = 0;
  const auto ticks_to_candidate = [&](const Route& route) -> std::optional<std::int64_t> {
    pair.play(route, [&](std::int64_t steps_left) {
      if (steps_left <= looked_back) {
        pair.twin->draw(candidate.view);
      }
      return pair.twin->step(!drawn);
    });
    if (drawn) {
      pair.twin->draw(candidate.view);
    }
    pair.twin->settle();
    const TickDivergence* divergence = pair.first_of(candidate);
    return divergence == nullptr ? std::nullopt : std::optional(divergence->tick - pair.opened_at);
  };
  const Route route =
      minimised(trail.route, ticks_to_candidate,
                {.tries = drawn ? 300 : MinimiseBudget{}.tries, .ticks = budget_ticks});
  looked_back = drawn ? most_ticks_looked_back : 0;
  return truncated(route, ticks_to_candidate(route).value_or(route.ticks));
}

std::optional<Divergence> examined(const BuildPair& builds, const CandidateDivergence& candidate,
                                   const Trail& trail) {
  trace_from_now(builds.project, builds.game);
  Pair pair(builds, trail, true);
  LineWatch lines(builds.change, pair.session);
  pair.play(trail.route, [&](std::int64_t steps_left) {
    lines.before_step(steps_left);
    if (steps_left == 1 && candidate.sense == Sense::state) {
      // Each build is then heard as it sounds after its own step.
      pair.twin->let_go();
    }
    return pair.twin->step_state(true) && (steps_left % 64 != 0 || (pair.twin->settle(), true));
  });
  // A program has drawn and sounded in its step.
  const bool is_of_step = candidate.sense == Sense::state || builds.game.is_program;
  lines.note(is_of_step);
  candidate.sense == Sense::drawing ? static_cast<void>(pair.twin->draw(candidate.view))
                                    : pair.twin->listen();
  if (!is_of_step) {
    lines.note(true);
  }
  pair.twin->settle();
  const TickDivergence* divergence = pair.first_of(candidate, pair.session.tick());
  if (divergence == nullptr) {
    return std::nullopt;
  }
  Divergence found{.sense = candidate.sense, .tick = divergence->tick, .parts = divergence->parts};
  std::ranges::stable_partition(
      found.parts, [&](const ItemDivergence& part) { return part.key == candidate.key; });
  found.behind_another = pair.divergences.front().sense == Sense::state &&
                         pair.divergences.front().tick < divergence->tick;
  if (const TickDivergence& last = pair.divergences.back();
      candidate.sense == Sense::state && last.sense == Sense::sound) {
    found.sounds_before = cue_names(last.parts, &ItemDivergence::before);
    found.sounds_after = cue_names(last.parts, &ItemDivergence::after);
  }
  if (const View& view = candidate.view; candidate.sense == Sense::drawing) {
    found.view = builds.game.is_program
                     ? "its own window"
                     : fmt::format("{}x{}, {}", view.window.width, view.window.height,
                                   view.say("English", "Korean"));
  }
  lines.blame(found);
  return found;
}

std::vector<std::string> lines_run_along(const BuildPair& builds, const Trail& trail) {
  trace_from_now(builds.project, builds.game);
  Pair pair(builds, trail, false);
  LineWatch lines(builds.change, pair.session);
  pair.play(trail.route, [&](std::int64_t steps_left) {
    return lines.before_step(steps_left), pair.twin->step_state(false);
  });
  lines.note(true);
  Divergence found;
  lines.blame(found);
  return found.lines;
}

void photograph_trail(const BuildPair& builds, const CandidateDivergence& candidate,
                      const Trail& trail, const fs::path& before, const fs::path& after) {
  Pair pair(builds, trail, false);
  const int delay = candidate.sense == Sense::state
                        ? builds.game.ticks_per_second / picture_delays_per_second
                        : 0;
  Route route = trail.route;
  route.ticks += delay;
  if (trail.route.ticks == 0 && delay > 0) {
    pair.twin->let_go();
  }
  pair.play(route, [&](std::int64_t steps_left) {
    if (delay > 0 && steps_left == delay + 1) {
      pair.twin->let_go();
    }
    return pair.twin->step(false);
  });
  const View own{.window = pair.session.input().window()};
  pair.twin->photograph_both(candidate.sense == Sense::drawing ? candidate.view : own, before,
                             after);
}

}  // namespace playproof::compare
