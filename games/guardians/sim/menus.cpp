#include "sim/menus.hpp"

#include <bit>
#include <cmath>
#include <optional>

#include "playproof/touch.hpp"

#include "sim/night.hpp"

namespace guardians {
namespace {

using pp::Event;

/// The share of the window that the picker's grid may take, and where its middle is.
constexpr pp::Vec2 picker_share{0.8, 0.72};
constexpr pp::Vec2 picker_middle{0.5, 0.56};
constexpr double button_share_of_pitch = 0.84;
constexpr double menu_stick_threshold = 0.6;

int night_count(const World& world) {
  return static_cast<int>(world.nights.size());
}

bool confirms(const pp::Input& input) {
  return input.pressed(confirm_keys) || std::ranges::any_of(input.events(), [](const Event& event) {
           return event.kind == Event::Kind::pointer_down;
         });
}

std::optional<int> night_under(const World& world, const Event& event, pp::Window window) {
  for (int night = 0; night < night_count(world); ++night) {
    const PickerButton button = picker_button(world, night, window);
    const pp::Vec2 offset = event.at - button.centre;
    const double side = event.pointer == pp::mouse_pointer ? button.side : button.pitch;
    if (std::max(std::fabs(offset.x), std::fabs(offset.y)) <= side / 2) {
      return night;
    }
  }
  return std::nullopt;
}

/// -1, 0 or 1: one step for each key press, and one each time the stick is tilted anew.
int nudge(const pp::Input& input, pp::Keys less, pp::Keys more, pp::Axis axis, std::int8_t& stick) {
  const double tilt = input.axis(axis);
  const int now = (tilt > menu_stick_threshold ? 1 : 0) - (tilt < -menu_stick_threshold ? 1 : 0);
  const int tilted = now == stick ? 0 : now;
  stick = static_cast<std::int8_t>(now);
  return std::clamp((input.pressed(more) ? 1 : 0) - (input.pressed(less) ? 1 : 0) + tilted, -1, 1);
}

void step_picker(const World& world, State& state, const pp::Input& input) {
  const int across = nudge(input, pp::left_keys, pp::right_keys, pp::Axis::left_x, state.stick_x);
  const int down = nudge(input, pp::up_keys, pp::down_keys, pp::Axis::left_y, state.stick_y);
  int night = state.night + across + down * nights_per_pass;
  if (night < 0 || night >= night_count(world)) {
    night = std::min<int>(state.night, night_count(world) - 1);
  }
  bool picked = input.pressed(confirm_keys);
  for (const Event& event : input.events()) {
    const bool press = event.kind == Event::Kind::pointer_down;
    if (!picked && (press || event.kind == Event::Kind::pointer_move)) {
      const std::optional<int> under = night_under(world, event, input.window());
      night = under.value_or(night);
      picked = press && under.has_value();
    }
  }
  state.night = static_cast<std::uint8_t>(night);
  if (picked && world.nights[night].flaw.empty()) {
    open_night(world, state, night);
  } else if (input.pressed(menu_keys)) {
    open_menu(state, Mode::title);
  }
}

int first_uncleared(const World& world, const Progress& progress) {
  for (int night = 0; night < night_count(world); ++night) {
    if (!progress.has_cleared(night)) {
      return night;
    }
  }
  return 0;
}

void move_on(const World& world, State& state) {
  const bool is_last = state.night + 1 == night_count(world);
  if (std::countr_one(state.progress.cleared) >= night_count(world) &&
      (state.is_first_clear || is_last)) {
    open_menu(state, Mode::ending);
    return;
  }
  for (int night = state.night + 1; night < night_count(world); ++night) {
    if (world.nights[night].flaw.empty()) {
      open_night(world, state, night);
      return;
    }
  }
  state.night = static_cast<std::uint8_t>(first_uncleared(world, state.progress));
  open_menu(state, Mode::picker);
}

void step_cleared(const World& world, State& state, const pp::Input& input) {
  if (state.cleared_ticks < cleared_linger_ticks) {
    ++state.cleared_ticks;
  }
  const bool asked = state.cleared_ticks >= cleared_pause_ticks && confirms(input);
  if (world.campaign && (asked || state.cleared_ticks >= cleared_linger_ticks)) {
    move_on(world, state);
  }
}

}  // namespace

PickerButton picker_button(const World& world, int night, pp::Window window) {
  const int rows = (night_count(world) + nights_per_pass - 1) / nights_per_pass;
  const double width = std::max(picker_share.x * window.width,
                                std::min<double>(window.width, pp::finger_size * nights_per_pass));
  const double pitch = std::min(width / nights_per_pass, picker_share.y * window.height / rows);
  const int row = night / nights_per_pass;
  const pp::Vec2 from_middle{night % nights_per_pass - (nights_per_pass - 1) / 2.0,
                             row - (rows - 1) / 2.0};
  const pp::Vec2 middle{picker_middle.x * window.width, picker_middle.y * window.height};
  return {.centre = middle + from_middle * pitch,
          .side = button_share_of_pitch * pitch,
          .pitch = pitch};
}

void open_menu(State& state, Mode menu) {
  state.state = menu;
  state.ticks = 0;
}

void step_menu(const World& world, State& state, const pp::Input& input) {
  switch (state.state) {
    case Mode::title:
      if (confirms(input) || input.pressed(pp::Key::pad_start)) {
        state.night = static_cast<std::uint8_t>(first_uncleared(world, state.progress));
        open_menu(state, Mode::picker);
      }
      break;
    case Mode::picker:
      step_picker(world, state, input);
      break;
    case Mode::cleared:
      step_cleared(world, state, input);
      break;
    case Mode::ending:
      if (state.ticks >= cleared_pause_ticks && (confirms(input) || input.pressed(menu_keys))) {
        open_menu(state, Mode::picker);
      }
      break;
    case Mode::play:
      break;
  }
}

}  // namespace guardians
