#include "sim/controls.hpp"

#include "sim/hint.hpp"
#include "sim/layout.hpp"

namespace knot {
namespace {

using pp::Event;
using pp::Key;

constexpr pp::Keys sound_keys{Key::m, Key::pad_back};
constexpr pp::Keys hint_keys{Key::h, Key::enter, Key::space, Key::pad_a};
constexpr pp::Keys next_keys{Key::tab, Key::e, Key::pad_right_shoulder};
constexpr pp::Keys previous_keys{Key::q, Key::pad_left_shoulder};
constexpr pp::Keys fast_keys{Key::shift, Key::pad_x};

bool is_press(const Event& event) {
  return event.kind == Event::Kind::key_down
             ? !pp::shortcut_keys.has(event.key) && event.key != Key::pause
             : event.kind == Event::Kind::pointer_down;
}

bool toggles_sound(const Event& press, pp::Window window) {
  return press.kind == Event::Kind::key_down ? sound_keys.has(press.key)
                                             : is_hit(sound_button(window), press, window);
}

void move_bead(State& state, int bead, Vec2 to) {
  const Vec2 clamped{std::clamp(to.x, -bead_range.x, bead_range.x),
                     std::clamp(to.y, -bead_range.y, bead_range.y)};
  if (has_bead(state, bead) && state.beads[bead] != clamped) {
    state.beads[bead] = clamped;
    state.homing = false;
  }
}

void begin_hint(const World& world, State& state) {
  const auto hint = next_hint(shape_of(world, state.beads), state.beads, state.homing);
  if (!hint) {
    return;
  }
  state.move = {.bead = hint->bead, .from = state.beads[hint->bead], .to = hint->to};
  state.homing = hint->homing;
  state.held = no_bead;
  ++state.hints;
  const int charged = state.clock - to_ticks(world.tuning.hint_cost);
  state.clock = std::min(state.clock, std::max(hint_floor_ticks, charged));
  enter(state, Phase::glide);
}

void press_key(const World& world, State& state, Key key, bool with_shift) {
  const int count = state.beads.size();
  if (hint_keys.has(key)) {
    begin_hint(world, state);
  } else if (previous_keys.has(key) || (key == Key::tab && with_shift)) {
    state.selected = (state.selected + count - 1) % count;
  } else if (next_keys.has(key)) {
    state.selected = (state.selected + 1) % count;
  }
}

void press_pointer(const World& world, State& state, const Event& press, pp::Window window) {
  const int bead = bead_under(state.beads, press.at, window, press.pointer);
  if (bead == no_bead && is_hit(hint_button(window), press, window)) {
    begin_hint(world, state);
  }
  // A second finger does not take the bead from the first.
  if (bead == no_bead || state.held != no_bead || toggles_sound(press, window)) {
    return;
  }
  state.held = bead;
  state.selected = bead;
  state.grip = {.pointer = press.pointer,
                .pointer_from = to_board(press.at, window),
                .bead_from = state.beads[bead]};
  ++state.grabs;
}

void take_event(const World& world, State& state, const Event& event, const pp::Input& input) {
  const pp::Window window = input.window();
  const bool grips = state.held != no_bead && event.pointer == state.grip.pointer;
  if (event.kind == Event::Kind::key_down) {
    press_key(world, state, event.key, input.active(Key::shift));
  } else if (event.kind == Event::Kind::pointer_down) {
    press_pointer(world, state, event, window);
  } else if (event.kind == Event::Kind::pointer_move && grips) {
    const Vec2 dragged = to_board(event.at, window) - state.grip.pointer_from;
    move_bead(state, state.held, state.grip.bead_from + dragged);
  } else if (event.kind == Event::Kind::pointer_up && grips) {
    state.held = no_bead;
  }
}

void steer(State& state, const pp::Input& input) {
  const Vec2 heading = normalized(pp::steering(input));
  if (heading == Vec2{} || state.selected == state.held || !has_bead(state, state.selected)) {
    return;
  }
  const double speed = key_speed * (input.active(fast_keys) ? shift_speed_factor : 1);
  move_bead(state, state.selected, state.beads[state.selected] + heading * (speed * tick_seconds));
}

bool is_key(int number) {
  return number >= 0 && number < pp::key_count;
}

/// The same input, as if `key` had been let go before this step.
pp::Input without_key(const pp::Input& input, Key key) {
  pp::Input rest = input;
  rest.apply(Event::key_up(key));
  return rest;
}

}  // namespace

pp::Controls controls() {
  return {.keys = {Key::left, Key::right, Key::up, Key::down, Key::a, Key::d, Key::w, Key::s,
                   Key::shift, Key::tab, Key::e, Key::q, Key::h, Key::enter, Key::space, Key::m,
                   Key::escape, Key::pause},
          .axes = {pp::Axis::left_x, pp::Axis::left_y},
          .pointer = true};
}

void take_presses(State& state, const pp::Input& input) {
  if (is_key(state.starting_key)) {
    const auto key = static_cast<Key>(state.starting_key);
    if (!input.held(key) || input.pressed(key)) {
      state.starting_key = -1;
    }
  }
  for (const Event& event : input.events()) {
    if (is_press(event)) {
      state.heard_input = true;
      state.muted = state.muted != toggles_sound(event, input.window());
    }
  }
}

const Event* first_press(const pp::Input& input) {
  const auto found = std::ranges::find_if(input.events(), [&](const Event& event) {
    return is_press(event) && !toggles_sound(event, input.window());
  });
  return found == input.events().end() ? nullptr : &*found;
}

void take_bead_input(const World& world, State& state, const pp::Input& input) {
  // In a window of another size, the pointer is no longer where the bead is.
  if (std::ranges::count(input.events(), Event::Kind::resize, &Event::kind) > 0) {
    state.held = no_bead;
  }
  for (const Event& event : input.events()) {
    if (takes_input(state)) {
      take_event(world, state, event, input);
    }
  }
  if (input.pointer(state.grip.pointer) == nullptr) {
    state.held = no_bead;
  }
  if (!takes_input(state)) {
    return;
  }
  if (is_key(state.starting_key)) {
    steer(state, without_key(input, static_cast<Key>(state.starting_key)));
  } else {
    steer(state, input);
  }
}

int bead_under(const Beads& beads, Vec2 pixel, pp::Window window, int pointer) {
  const auto gap = [&](Vec2 bead) { return distance(to_pixels(bead, window), pixel); };
  const Vec2* nearest = std::ranges::min_element(beads, {}, gap);
  return gap(*nearest) <= grab_radius(window, pointer) ? static_cast<int>(nearest - beads.begin())
                                                       : no_bead;
}

}  // namespace knot
