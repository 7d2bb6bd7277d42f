#include "core/declared_rules.hpp"

#include <fmt/core.h>

#include "playproof/draw_list.hpp"
#include "playproof/figure.hpp"
#include "playproof/rng.hpp"
#include "playproof/ticks.hpp"
#include "playproof/touch.hpp"

#include "core/double_taps.hpp"

namespace playproof {
namespace {

constexpr std::string_view picture_signature = "picture/";
constexpr std::uint32_t tries_at_ending = 24;

/// Holds a few keys, and may press the pointer somewhere.
void act_at_random(Session& session, Rng& rng) {
  let_go_of_all(session);
  const Controls& controls = session.game().controls;
  for (int count = controls.keys.empty() ? 0 : 1 + rng.below(3); count > 0; --count) {
    session.send(Event::key_down(rng.pick(controls.keys)));
  }
  if (controls.pointer && rng.chance(0.3)) {
    const Window window = session.input().window();
    const auto& aim = session.instance().checks().pointer_targets;
    const std::vector<Vec2> targets = aim ? aim(window) : std::vector<Vec2>();
    session.send(Event::pointer_down(
        targets.empty() ? Vec2{rng.between(0, window.width), rng.between(0, window.height)}
                        : rng.pick(targets)));
  }
}

/// The first try does nothing at all.
bool brings_about(Session& session, const BoundChecks::Ending& ending, std::uint32_t attempt,
                  std::int64_t& ticks) {
  const int rate = session.game().ticks_per_second;
  Rng rng{attempt};
  let_go_of_all(session);
  for (int left = ticks_in(ending.within_seconds, rate), wait = 0; left > 0 && !ending.has_come();
       --left) {
    if (attempt > 0 && --wait <= 0) {
      act_at_random(session, rng);
      wait = 1 + rng.below(rng.chance(0.5) ? rate / 4 : 2 * rate);
    }
    session.step_unchecked();
    ++ticks;
  }
  return ending.has_come();
}

}  // namespace

void let_go_of_all(Session& session) {
  Input rest;
  rest.apply(Event::resize(session.input().window()));
  for (const Event& event : events_between(session.input(), rest)) {
    session.send(event);
  }
}

std::optional<Failure> picture_failure(const Session& session, const DrawList& frame) {
  const auto failure = [&](const std::string& name, const std::string& problem) {
    const View& view = frame.view();
    return Failure{std::string(picture_signature) + as_signature(name),
                   fmt::format("the picture rule {} to hold", name),
                   fmt::format("{} ({}x{}, {}{})", problem, view.window.width, view.window.height,
                               view.say("English", "Korean"), view.touch ? ", by touch" : ""),
                   session.tick()};
  };
  for (const auto& [name, problem_in] : session.instance().checks().picture_rules) {
    if (const Problem problem = problem_in(frame)) {
      return failure(name, *problem);
    }
  }
  if (const Problem problem = touch_problem(frame)) {
    return failure(touch_rule, *problem);
  }
  if (const Problem problem = covering_problem(frame)) {
    return failure(covering_rule, *problem);
  }
  if (const auto problems = animation_problems(frame, session.instance()); !problems.empty()) {
    return failure(problems.front().rule, problems.front().message);
  }
  return std::nullopt;
}

std::optional<Failure> ending_failure(Session& session, std::int64_t& ticks) {
  const Session::Bookmark here = session.save();
  for (const BoundChecks::Ending& ending : session.instance().checks().endings) {
    bool comes = false;
    for (std::uint32_t attempt = 0; attempt < tries_at_ending && !comes; ++attempt) {
      comes = brings_about(session, ending, attempt, ticks);
      session.load(here);
    }
    if (!comes) {
      return Failure{
          std::string(stuck_signature) + as_signature(ending.name),
          fmt::format("{} to stay possible", ending.name),
          fmt::format("neither waiting nor {} tries of random play bring it about within {:g} s",
                      tries_at_ending - 1, ending.within_seconds),
          session.tick()};
    }
  }
  return std::nullopt;
}

std::optional<Failure> failure_like(Session& session, std::string_view signature) {
  if (std::int64_t ticks = 0; signature.starts_with(stuck_signature)) {
    return ending_failure(session, ticks);
  }
  if (std::int64_t ticks = 0; signature.starts_with(double_tap_signature)) {
    return double_tap_failure(session, ticks);
  }
  std::optional<Failure> failure;
  for (std::size_t i = 0;
       signature.starts_with(picture_signature) && i < usual_views.size() && !failure; ++i) {
    DrawList frame(usual_views[i]);
    session.instance().draw(frame.view(), frame);
    failure = picture_failure(session, frame);
  }
  return failure;
}

}  // namespace playproof
