#include "layers/behaviour/retrial.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "explore/shrink.hpp"
#include "layers/behaviour/confirm.hpp"

namespace playproof::behaviour {
namespace {

/// How far back a difference of drawing is followed to its first tick.
constexpr std::int64_t most_ticks_looked_back = 240;
constexpr int picture_delays_per_second = 4;

/// Both builds, and every parting since they were last opened.
struct Pair {
  Pair(const Inquest& inquest, const Trail& played, bool described)
      : trail(&played),
        session(inquest.project, played.setup),
        mirror(inquest.base),
        twin(mirror, inquest.before.shape, session, described,
             [this](const Parting& parting) { partings.push_back(parting); }) {}

  /// Calls `step(steps_left)` for each step of the route, with 1 for its last.
  template <class Step>
  void play(const Route& route, Step step) {
    partings.clear();
    if (twin.open(trail->opening, true)) {
      opened_at = session.tick();
      follow(
          route, [&](const Event& event) { twin.send(event); },
          [&] { return step(route.ticks - (session.tick() - opened_at)); });
    }
  }

  const Parting* first_of(const Clue& clue, std::int64_t from_tick = 0) const {
    const auto found = std::ranges::find_if(partings, [&](const Parting& parting) {
      return parting.sense == clue.sense && parting.tick >= from_tick &&
             std::ranges::count(parting.parts, clue.key, &Discrepancy::key) > 0;
    });
    return found == partings.end() ? nullptr : &*found;
  }

  const Trail* trail;
  Session session;
  std::vector<Parting> partings;
  MirrorProcess mirror;
  Twin twin;
  std::int64_t opened_at = 0;
};

/// The sites that have been met since the last call, in order.
std::vector<Site> sites_met_lately() {
  std::vector<Site> sites;
  if (tracer != nullptr) {
    for (const Hit hit : std::span(tracer->hits).first(std::exchange(tracer->hit_count, 0))) {
      tracer->rearm(hit);
      sites.push_back(hit.site);
    }
  }
  std::ranges::sort(sites);
  return sites;
}

std::string cue_names(const std::vector<Discrepancy>& parts, std::string Discrepancy::*side) {
  std::vector<std::string> names;
  for (const Discrepancy& part : parts) {
    if (part.*side != "none") {
      names.push_back('"' + part.key + '"');
    }
  }
  return names.empty() ? "no sound" : "sound " + join(names, " and ");
}

}  // namespace

Route shrunk_route(const Inquest& inquest, const Clue& clue, const Trail& trail,
                   std::int64_t budget_ticks) {
  Pair pair(inquest, trail, false);
  const bool drawn = clue.sense == Sense::drawing;
  std::int64_t looked_back = 0;
  const auto ticks_to_clue = [&](const Route& route) -> std::optional<std::int64_t> {
    pair.play(route, [&](std::int64_t steps_left) {
      if (steps_left <= looked_back) {
        pair.twin.look(clue.view);
      }
      return pair.twin.step(!drawn);
    });
    if (drawn) {
      pair.twin.look(clue.view);
    }
    pair.twin.settle();
    const Parting* parting = pair.first_of(clue);
    return parting == nullptr ? std::nullopt : std::optional(parting->tick - pair.opened_at);
  };
  const Route route = shrunk(trail.route, ticks_to_clue,
                             {.tries = drawn ? 300 : ShrinkBudget{}.tries, .ticks = budget_ticks});
  looked_back = drawn ? most_ticks_looked_back : 0;
  return truncated(route, ticks_to_clue(route).value_or(route.ticks));
}

std::optional<Divergence> examined(const Inquest& inquest, const Clue& clue, const Trail& trail) {
  Pair pair(inquest, trail, true);
  pair.play(trail.route, [&](std::int64_t steps_left) {
    if (steps_left > 1) {
      return pair.twin.step_state(true) && (steps_left % 64 != 0 || (pair.twin.settle(), true));
    }
    if (clue.sense == Sense::state) {
      sites_met_lately();
      // Each build is then heard as it sounds after its own step.
      pair.twin.let_go();
    }
    return pair.twin.step_state(true);
  });
  std::vector<Site> sites = sites_met_lately();
  clue.sense == Sense::drawing ? static_cast<void>(pair.twin.look(clue.view)) : pair.twin.listen();
  sites = clue.sense == Sense::state ? sites : sites_met_lately();
  pair.twin.settle();

  const Parting* parting = pair.first_of(clue, pair.session.tick());
  if (parting == nullptr) {
    return std::nullopt;
  }
  Divergence found{.sense = clue.sense, .tick = parting->tick, .parts = parting->parts};
  std::ranges::stable_partition(found.parts,
                                [&](const Discrepancy& part) { return part.key == clue.key; });
  found.behind_another =
      pair.partings.front().sense == Sense::state && &pair.partings.front() != parting;
  if (const Parting& last = pair.partings.back();
      clue.sense == Sense::state && last.sense == Sense::sound) {
    found.sounds_before = cue_names(last.parts, &Discrepancy::before);
    found.sounds_after = cue_names(last.parts, &Discrepancy::after);
  }
  if (const View& view = clue.view; clue.sense == Sense::drawing) {
    found.view = fmt::format("{}x{}, {}", view.window.width, view.window.height,
                             view.say("English", "Korean"));
  }
  for (const Change::Line& line : inquest.change.lines) {
    if (line.is_among(sites)) {
      found.lines.push_back(line_name(line.place));
    }
  }
  return found;
}

void photograph_trail(const Inquest& inquest, const Clue& clue, const Trail& trail,
                      const fs::path& before, const fs::path& after) {
  Pair pair(inquest, trail, false);
  const int delay =
      clue.sense == Sense::state ? inquest.game.ticks_per_second / picture_delays_per_second : 0;
  Route route = trail.route;
  route.ticks += delay;
  if (trail.route.ticks == 0 && delay > 0) {
    pair.twin.let_go();
  }
  pair.play(route, [&](std::int64_t steps_left) {
    if (delay > 0 && steps_left == delay + 1) {
      pair.twin.let_go();
    }
    return pair.twin.step(false);
  });
  const View own{.window = pair.session.input().window()};
  pair.twin.photograph_both(clue.sense == Sense::drawing ? clue.view : own, before, after);
}

}  // namespace playproof::behaviour
