#pragma once

// Short ways to declare the kinds of rule that most games need. Call them in `declare_checks`.
//
// A field is named as in a tape, and a name stands for all that lies within it: "hero" covers
// `hero.at.x`. A label that ends in `*` stands for all that begin so.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "playproof/checks.hpp"
#include "playproof/claims.hpp"
#include "playproof/detail/rules.hpp"

namespace playproof {

/// Every field must be in one of these.
struct RestartFields {
  std::vector<std::string> keeps;
  /// These come out as they are in a fresh state.
  std::vector<std::string> resets;
  /// These may be anything, as the next seed is.
  std::vector<std::string> varies;
};

/// What a restart keeps and what it resets. A monkey must see one.
///
///     restarts: bool(const World&, const State& before, const State& after)
///     fresh:    State(const World&, const State& after), which knows nothing of the round before
template <class World, class State, class Restarts, class Fresh>
void restart_rule(Checks<World, State>& checks, const std::string& name, Restarts restarts,
                  Fresh fresh, const RestartFields& fields) {
  checks.sometimes(name, [restarts](const World& world, const State& before, const State& after) {
    return restarts(world, before, after);
  });
  checks.invariant(
      name, [=](const World& world, const State& before, const State& after) -> Problem {
        if (!restarts(world, before, after)) {
          return {};
        }
        return detail::restart_problem(fields, detail::field_names_of(after),
                                       detail::changes_between(before, after),
                                       detail::changes_between(fresh(world, after), after));
      });
}

/// What pressing, moving or letting go of some controls may change in that tick; "*" for anything.
struct InputEffect {
  Keys keys;
  bool any_key = false;
  bool pointer = false;
  bool stick = false;
  std::vector<std::string> changes;
};

/// The judgement of an input rule, for one that `Checks::input_rule` is given by hand.
inline auto changes_only(const std::vector<InputEffect>& effects) {
  return [effects](const Input& input, const Field& without, const Field& with) {
    return detail::input_problem(effects, input, without, with);
  };
}

/// Wherever `bool(const World&, const State&)` holds, an input changes only what these say, and
/// one that they do not name changes nothing. Declare it for every screen.
template <class World, class State, class OnScreen>
void input_rule(Checks<World, State>& checks, const std::string& name, OnScreen on_screen,
                const std::vector<InputEffect>& effects) {
  checks.input_rule(
      name,
      [=](const World& world, const State& state, const Input& input) {
        return on_screen(world, state) && detail::is_bounded(effects, input);
      },
      changes_only(effects));
}

/// For a State with a field `paused`. Wherever `bool(const State&)` holds, `Key::pause` pauses; and
/// while a pause lasts, only the fields in `changes` change. Declare it last: the rules before it
/// say nothing of a step that begins or ends in a pause.
template <class World, class State, class CanPause>
void pause_rule(Checks<World, State>& checks, CanPause can_pause,
                const std::vector<std::string>& changes) {
  checks.except_where(
      [](const State& before, const State& after) { return before.paused || after.paused; });
  checks.sometimes("paused", [](const World&, const State& before, const State& after) {
    return before.paused && after.paused;
  });
  checks.step_rule(
      "a-pause-stands-still",
      [=](const World&, const State& before, const State& after, const Input& input) -> Problem {
        if (!after.paused) {
          return can_pause(before) && input.pressed(Key::pause)
                     ? Problem("an interruption does not pause")
                     : Problem();
        }
        return can_pause(before)
                   ? detail::pause_problem(changes, detail::changes_between(before, after))
                   : Problem();
      });
}

/// The whole numbers in a text, in order; nothing if there should be no such text.
using Figures = std::optional<std::vector<std::int64_t>>;

inline Figures only_if(bool shown, std::vector<std::int64_t> figures = {}) {
  return shown ? Figures(std::move(figures)) : Figures();
}

/// The text within a label shows `Figures(const World&, const State&)`.
template <class World, class State, class Expected>
void figure_rule(Checks<World, State>& checks, const std::string& label, Expected expected) {
  checks.picture_rule(label + "-shows-the-state",
                      [=](const World& world, const State& state, const DrawList& list) {
                        return detail::figure_problem(list, label, expected(world, state));
                      });
}

/// As many items of a label are drawn as exist: `(const World&, const State&)` gives a count or a
/// bool. If it gives an empty optional, that frame is not judged.
template <class World, class State, class Count>
void drawn_rule(Checks<World, State>& checks, const std::string& label, Count count) {
  checks.picture_rule(label + "-drawn-while-it-exists",
                      [=](const World& world, const State& state, const DrawList& list) {
                        const std::optional<std::int64_t> expected = count(world, state);
                        return expected ? detail::drawn_problem(list, label, *expected) : Problem();
                      });
}

/// A cue starts on exactly the ticks on which `bool(const World&, const State& before, const State&
/// after)` holds, unless the game is muted.
template <class World, class State, class Happens>
void sound_rule(Checks<World, State>& checks, const std::string& cue, Happens happens) {
  checks.sound_rule(cue + "-is-heard", [=](const World& world, const State& before,
                                           const State& after, const Cues& cues) {
    return cues.master_gain == 0 ? Problem()
                                 : detail::sound_problem(cues, cue, happens(world, before, after));
  });
}

/// What has been earned is never lost. `(const World&, const State&)` gives a number that never
/// falls, a std::bitset that loses no bit, or a std::array of those.
template <class World, class State, class Earned>
void earned_rule(Checks<World, State>& checks, const std::string& name, Earned earned) {
  checks.invariant(name, [=](const World& world, const State& before, const State& after) {
    return detail::loss_between(earned(world, before), earned(world, after));
  });
}

}  // namespace playproof
