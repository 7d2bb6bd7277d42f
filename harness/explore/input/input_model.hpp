#pragma once

#include <array>
#include <vector>

#include "playproof/rng.hpp"

#include "core/session.hpp"

namespace playproof {

/// The ways in which a game can be played. `exhausted` is said only after each has been tried.
enum class InputClass : std::uint8_t {
  /// Nothing is touched.
  rest,
  /// One key.
  key,
  /// Any keys together.
  chord,
  /// A key is tapped quickly, perhaps while another is held.
  tapping,
  /// The sticks at any angle and tilt, and the triggers at any depth, perhaps with keys.
  axes,
  /// A press, a click or a drag.
  pointer,
};

/// What a game's controls have been seen to do.
struct ControlEffects {
  /// Until some control has had an effect, any may have one.
  bool are_known = false;
  /// Keys with an effect that no other has.
  Keys acting;
  /// Keys that have always done just what an acting one does, as WASD beside the arrows.
  Keys redundant;
  bool axes_act = false;
  bool pointer_acts = false;

  friend bool operator==(const ControlEffects&, const ControlEffects&) = default;
};

/// A game's whole input: what can be done, and which of it is known to matter.
class InputModel {
 public:
  explicit InputModel(const Session& session, const ControlEffects& effects = {});

  const ControlEffects& effects() const { return effects_; }
  void learn(const ControlEffects& effects);

  /// The classes that the game's controls allow.
  const std::vector<InputClass>& classes() const { return classes_; }
  /// Every key, those for steering first.
  const std::vector<Key>& keys() const { return keys_; }
  /// No key, then each direction and diagonal, by the first keys that the game has for them.
  const std::vector<Keys>& directions() const { return directions_; }
  /// The other keys that act, or may.
  const std::vector<Key>& buttons() const { return buttons_; }
  /// The buttons, and the keys for steering that act or may.
  const std::vector<Key>& acting_keys() const { return acting_keys_; }
  /// Keys that have never had an effect.
  const std::vector<Key>& idle_keys() const { return idle_keys_; }
  /// Some of those. Pressing them along with other input costs no tick, and may yet do something.
  Keys some_idle_keys(Rng& rng) const;

  /// It lasts for its least `ticks`, and may be played for longer.
  Move any_move(InputClass kind, Rng& rng) const;
  /// Of any class, with the controls that do nothing seldom on their own.
  Move any_move(Rng& rng) const;
  /// A direction and perhaps a button; or, at times, a stick or the pointer.
  Move usual_move(Rng& rng) const;
  /// Every move of one resolution, for a game that offers none.
  void offer(Moves& moves, Keys held) const;

 private:
  Key any_key(Rng& rng) const;
  Keys any_chord(Rng& rng) const;
  Move any_tapping(Rng& rng) const;
  Move any_axes(Rng& rng) const;
  Move any_pointer(Rng& rng) const;
  std::vector<Vec2> pointer_targets() const;

  Move open_ended(const Moves& moves, Keys keys) const;
  std::vector<Keys> chords(bool thorough) const;
  void offer_keys(Moves& moves, Keys held) const;
  void offer_axes(Moves& moves) const;
  void offer_pointer(Moves& moves) const;

  const Game* game_;
  const Instance* instance_;
  ControlEffects effects_;
  std::vector<InputClass> classes_;
  std::vector<Key> keys_;
  Keys steering_;
  std::vector<Keys> directions_;
  /// Each is the two axes of a stick, or one axis twice.
  std::vector<std::pair<Axis, Axis>> sticks_;
  std::vector<Key> buttons_;
  std::vector<Key> acting_keys_;
  std::vector<Key> idle_keys_;
  /// For the first resolution, and for finer ones.
  std::array<std::vector<Keys>, 2> chords_;
};

/// The events that put a stick at an angle, in turns, and a tilt.
std::vector<MoveEvent> stick_events(std::pair<Axis, Axis> stick, double turns, double tilt);

}  // namespace playproof
