#include "playproof/pause.hpp"

#include "playproof/draw_list.hpp"
#include "playproof/touch.hpp"

namespace playproof {
namespace {

constexpr Keys choosing_keys{Key::enter, Key::space, Key::pad_a};

std::optional<int> option_chosen(std::uint8_t pointed, const Input& input, int options) {
  for (const Event& event : input.events()) {
    if (event.kind == Event::Kind::pointer_down) {
      int index = options - 1;
      while (index > 0 && !pause_option(input.window(), index, options).contains(event.at)) {
        --index;
      }
      return index;
    }
  }
  if (input.pressed(pause_keys)) {
    return 0;
  }
  return input.pressed(choosing_keys) ? std::optional<int>(pointed) : std::nullopt;
}

}  // namespace

Rect pause_option(Window window, int index, int count) {
  constexpr double gap = 8;
  constexpr double height = 48;
  const double pitch = std::min(160.0, (window.width - gap) / count);
  const double row = window.height > window.width
                         ? 0.86 * window.height
                         : window.height - std::max(36.0, 0.1 * window.height);
  return Rect::around({window.centre().x + pitch * (index - (count - 1) / 2.0), row},
                      {pitch - gap, height});
}

PauseStep step_pause(bool& paused, std::uint8_t& pointed, const Input& input, Rect button,
                     int options) {
  const auto is_on_button = [&](const Event& event) {
    return event.kind == Event::Kind::pointer_down && !button.empty() && button.contains(event.at);
  };
  if (!paused || input.pressed(Key::pause)) {
    paused = input.pressed(Key::pause) || input.pressed(pause_keys) ||
             std::ranges::any_of(input.events(), is_on_button);
    return {paused};
  }
  if (const std::optional<int> chosen = option_chosen(pointed, input, options)) {
    paused = false;
    pointed = 0;
    return {true, *chosen};
  }
  const int turn = (input.pressed(right_keys) ? 1 : 0) - (input.pressed(left_keys) ? 1 : 0);
  pointed = static_cast<std::uint8_t>(std::clamp(pointed + turn, 0, options - 1));
  return {true};
}

void draw_pause_button(DrawList& list, Rect button, Color ink) {
  list.touch_target("hud.pause", button);
  const auto item = list.label("hud.pause");
  for (const double side : {-4.5, 4.5}) {
    list.fill_rect(Rect::around(button.centre() + Vec2{side, 0}, {5, 17}), ink, 1);
  }
}

void draw_pause_options(DrawList& list, std::span<const std::string_view> options, int pointed,
                        const PauseStyle& style) {
  const auto count = static_cast<int>(options.size());
  for (int index = 0; index < count; ++index) {
    const Rect box = pause_option(list.view().window, index, count);
    list.touch_target("hud.option", box);
    const auto item = list.label("hud.option");
    list.fill_rect(box, index == pointed ? style.ink : style.paper, 8);
    list.stroke(Path().rect(box, 8), style.ink, {.width = 1.5});
    list.text(options[index], box.centre(),
              {.size = 16,
               .color = index == pointed ? style.paper : style.ink,
               .font = style.font,
               .align = Align::centre,
               .max_width = box.width - 8});
  }
}

}  // namespace playproof
