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
constexpr pp::Keys pause_keys{Key::p, Key::escape, Key::pad_start};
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
  intent.toggles_pause =
      intent.toggles_pause || is_on(pause_button(window), at) ||
      (press.pointer != pp::mouse_pointer && target_of(pause_button(window), window).contains(at));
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
  intent.any = true;
  intent.roll = intent.roll || roll_keys.has(key);
  intent.skill = intent.skill || skill_keys.has(key);
  intent.confirm = intent.confirm || confirm_keys.has(key);
  intent.back = intent.back || back_keys.has(key);
  intent.toggles_pause = intent.toggles_pause || pause_keys.has(key);
  if (pp::left_keys.has(key) || pp::up_keys.has(key)) {
    intent.browse = -1;
  } else if (pp::right_keys.has(key) || pp::down_keys.has(key)) {
    intent.browse = 1;
  }
}

/// A drag is a stick that is centred where the pointer went down.
Vec2 dragged(const pp::Input& input) {
  const pp::Window window = input.window();
  for (const pp::Pointer& pointer : input.pointers()) {
    const Vec2 drag = (pointer.at - pointer.pressed_at) / interface_unit(window);
    constexpr double dead_zone = 4;
    constexpr double full_tilt = 24;
    if (length(drag) > dead_zone && !is_on(roll_button(window), pointer.pressed_at) &&
        !is_on(skill_button(window), pointer.pressed_at)) {
      return drag / std::max(full_tilt, length(drag));
    }
  }
  return {};
}

}  // namespace

double interface_unit(pp::Window window) {
  return std::min(window.short_side() / 360, std::max(window.width, window.height) / 640.0);
}

Button roll_button(pp::Window window) {
  const double unit = interface_unit(window);
  const Vec2 inset = is_portrait(window) ? Vec2{52, 56} : Vec2{36, 36};
  return {window.size() - inset * unit, (is_portrait(window) ? 32 : 24) * unit};
}

Button skill_button(pp::Window window) {
  const Button roll = roll_button(window);
  const Vec2 away = is_portrait(window) ? Vec2{2.6, 0} : Vec2{0, 2.6};
  return {roll.centre - away * roll.radius, roll.radius};
}

Button pause_button(pp::Window window) {
  const double unit = interface_unit(window);
  return {{window.width - 18 * unit, 18 * unit}, 11 * unit};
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
  return {window.centre() + Vec2{152 * (index - 1.5), 112} * unit, Vec2{146, 80} * unit};
}

Intent read_intent(const pp::Input& input) {
  Intent intent;
  for (const Event& event : input.events()) {
    if (event.kind == Event::Kind::key_down) {
      read_key(intent, event.key);
    } else if (event.kind == Event::Kind::pointer_down) {
      read_press(intent, event, input.window());
    }
  }
  const Vec2 keys = pp::steering(input);
  intent.steer = keys == Vec2{} ? dragged(input) : normalized(keys);
  return intent;
}

pp::Controls controls() {
  return {.keys = {Key::w, Key::a, Key::s, Key::d, Key::up, Key::left, Key::down, Key::right,
                   Key::space, Key::e, Key::enter, Key::escape, Key::m},
          .axes = {pp::Axis::left_x, pp::Axis::left_y},
          .pointer = true};
}

}  // namespace bonemaze
