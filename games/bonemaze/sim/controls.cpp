#include "sim/controls.hpp"

#include "playproof/touch.hpp"

#include "sim/lookup.hpp"

namespace bonemaze {
namespace {

using pp::Event;
using pp::Key;

constexpr pp::Keys roll_keys{Key::space, Key::pad_a};
constexpr pp::Keys skill_keys{Key::e, Key::pad_x};
constexpr pp::Keys confirm_keys{Key::enter, Key::space, Key::e, Key::pad_a};
constexpr pp::Keys back_keys{Key::escape, Key::pad_b};

bool is_on(const Button& button, Vec2 at) {
  // A thumb is given some slack.
  return within(button.centre, at, 1.25 * button.radius);
}

void read_press(Intent& intent, const Event& press, pp::Window window) {
  const Vec2 at = press.at;
  intent.any = true;
  intent.roll = intent.roll || is_on(roll_button(window), at);
  intent.skill = intent.skill || is_on(skill_button(window), at);
  for (const HeroKind hero : every<HeroKind>()) {
    const Card card = hero_card(window, hero);
    const Vec2 offset = at - card.centre;
    if (std::fabs(offset.x) <= card.size.x / 2 && std::fabs(offset.y) <= card.size.y / 2) {
      intent.card = hero;
    }
  }
}

void read_key(Intent& intent, Key key) {
  if (key == Key::m) {
    intent.toggles_sound = !intent.toggles_sound;
    return;
  }
  intent.any = intent.any || (key != Key::pause && !pp::shortcut_keys.has(key));
  intent.roll = intent.roll || roll_keys.has(key);
  intent.skill = intent.skill || skill_keys.has(key);
  intent.confirm = intent.confirm || confirm_keys.has(key);
  intent.back = intent.back || back_keys.has(key);
  if (pp::left_keys.has(key) || pp::up_keys.has(key)) {
    intent.browse = -1;
  } else if (pp::right_keys.has(key) || pp::down_keys.has(key)) {
    intent.browse = 1;
  }
}

Vec2 tilt_of(const Stick& stick, pp::Window window) {
  constexpr double dead_zone = 4;
  const Vec2 drag = (stick.at - stick.base) / interface_unit(window);
  return stick.is_held && length(drag) > dead_zone ? drag / std::max(full_tilt, length(drag))
                                                   : Vec2{};
}

}  // namespace

double interface_unit(pp::Window window) {
  return std::min(window.short_side() / 360, std::max(window.width, window.height) / 640.0);
}

Button roll_button(pp::Window window) {
  const double unit = interface_unit(window);
  const Vec2 inset = is_portrait(window) ? Vec2{52, 56} : Vec2{36, 48};
  return {window.size() - inset * unit, (is_portrait(window) ? 32 : 24) * unit};
}

Button skill_button(pp::Window window) {
  const Button roll = roll_button(window);
  const Vec2 away = is_portrait(window) ? Vec2{2.6, 0} : Vec2{0, 3.1};
  return {roll.centre - away * roll.radius, roll.radius};
}

pp::Rect pause_button(pp::Window window) {
  const double side = pp::finger_size * std::max(1.0, interface_unit(window));
  return {window.width - side, 0, side, side};
}

pp::Rect target_of(const Button& button, pp::Window window) {
  // The square within a thumb's slack.
  const double side = 1.75 * button.radius;
  return finger_sized(pp::Rect::around(button.centre, {side, side}), window);
}

Card hero_card(pp::Window window, HeroKind hero) {
  const double unit = interface_unit(window);
  const int index = static_cast<int>(hero);
  if (is_portrait(window)) {
    return {window.centre() + Vec2{0, 55.0 + 68 * index} * unit, Vec2{320, 62} * unit};
  }
  return {window.centre() + Vec2{158 * (index - 1.5), 110} * unit, Vec2{154, 84} * unit};
}

Stick moved_stick(const Stick& stick, const pp::Input& input) {
  const pp::Window window = input.window();
  const auto steers = [&](const pp::Pointer& pointer) {
    return !is_on(roll_button(window), pointer.pressed_at) &&
           !is_on(skill_button(window), pointer.pressed_at);
  };
  // A thumb that only rests does not keep the stick from one that drags.
  const auto drags = [&](const pp::Pointer& pointer) {
    return steers(pointer) && pointer.at != pointer.pressed_at;
  };
  auto pointer = std::ranges::find_if(input.pointers(), drags);
  pointer =
      pointer != input.pointers().end() ? pointer : std::ranges::find_if(input.pointers(), steers);
  if (pointer == input.pointers().end()) {
    return {};
  }
  const Vec2 base =
      stick.is_held && stick.pressed_at == pointer->pressed_at ? stick.base : pointer->pressed_at;
  const double reach = full_tilt * interface_unit(window);
  return {true, pointer->pressed_at,
          within(base, pointer->at, reach) ? base
                                           : pointer->at + normalized(base - pointer->at) * reach,
          pointer->at};
}

Intent read_intent(const pp::Input& input, const Stick& stick) {
  Intent intent;
  for (const Event& event : input.events()) {
    if (event.kind == Event::Kind::key_down) {
      read_key(intent, event.key);
    } else if (event.kind == Event::Kind::pointer_down) {
      read_press(intent, event, input.window());
    }
  }
  const Vec2 keys = pp::steering(input);
  intent.steer = keys == Vec2{} ? tilt_of(stick, input.window()) : normalized(keys);
  return intent;
}

pp::Controls controls() {
  return {.keys = {Key::w, Key::a, Key::s, Key::d, Key::up, Key::left, Key::down, Key::right,
                   Key::space, Key::e, Key::enter, Key::escape, Key::m, Key::pause},
          .axes = {pp::Axis::left_x, pp::Axis::left_y},
          .pointer = true};
}

}  // namespace bonemaze
