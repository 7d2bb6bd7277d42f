#include "playproof/touch.hpp"

#include "render/phone_rules.hpp"
#include "testing/look.hpp"

namespace playproof {
namespace {

std::string problems_with_target(Rect box, bool touch = true) {
  DrawList list({.window = {390, 844}, .touch = touch});
  list.touch_target("hud.jump", {100, 700, 60, 60});
  list.touch_target("hud.fire", box);
  return touch_problem(list).value_or("");
}

}  // namespace

TEST_CASE("a touch target is large enough for a finger, and clear of the others") {
  CHECK(problems_with_target({160, 700, 44, 44}).empty());
  CHECK_THAT(problems_with_target({160, 700, 43, 44}), contains("hud.fire has 43x44 pixels"));
  CHECK_THAT(problems_with_target({360, 700, 44, 44}), contains("hud.fire has 30x44 pixels"));
  CHECK(problems_with_target({159, 700, 44, 44}) == "hud.fire overlaps hud.jump");
  CHECK(problems_with_target(page_buttons({390, 844})) == "hud.fire overlaps the page's buttons");
  CHECK(problems_with_target({160, 700, 20, 20}, false).empty());
}

TEST_CASE("a finger on a button is its key, and holds the next one that it slides onto") {
  const std::array<TouchButton, 2> buttons{
      {{"left", {0, 0, 50, 50}, Key::left}, {"right", {50, 0, 50, 50}, Key::right}}};
  Input input;
  const auto keyed = [&] {
    Input copy = input;
    copy.press_buttons(buttons);
    input.end_tick();
    return copy;
  };
  input.apply(Event::pointer_down({10, 10}, 1));
  const Input pressing = keyed();
  CHECK(pressing.pressed(Key::left));
  CHECK(pressing.pointers().empty());

  input.apply(Event::pointer_move({60, 10}, 1));
  const Input sliding = keyed();
  CHECK(sliding.held(Key::right));
  CHECK_FALSE(sliding.pressed(Key::right));
  CHECK_FALSE(sliding.held(Key::left));

  input.apply(Event::pointer_up(1));
  input.apply(Event::pointer_down({10, 10}, mouse_pointer));
  CHECK_FALSE(keyed().active(Keys{Key::left, Key::right}));
}

TEST_CASE("on a phone no control or text lies on what is needed, and text is large enough") {
  const auto breaches = [](Rect needed, double em, Vec2 text_at, bool hides_buttons = false) {
    DrawList list({.window = {390, 844}, .touch = true});
    list.touch_target("hud.jump", {100, 700, 60, 60});
    list.keep_clear("the exit", needed);
    list.text("hud.score", "Score 12", text_at, {.size = em, .max_width = 80});
    if (hides_buttons) {
      list.place_page_buttons({});
    }
    std::string lines;
    for (const auto& [rule, message] : phone_breaches(list)) {
      lines.append(rule).append(": ").append(message);
    }
    return lines;
  };
  const Rect clear{100, 400, 20, 20};
  CHECK(breaches(clear, 14, {10, 20}).empty());
  CHECK_THAT(breaches(clear, 13, {10, 20}), contains("small-text: \"Score 12\" is 13.0 pixels"));
  CHECK_THAT(breaches({150, 690, 20, 20}, 14, {10, 20}), contains("the exit is under hud.jump"));
  CHECK_THAT(breaches({360, 70, 20, 20}, 14, {10, 20}), contains("under the page's buttons"));
  CHECK(breaches({360, 70, 20, 20}, 14, {10, 20}, true).empty());
  CHECK_THAT(breaches(clear, 14, {90, 410}), contains("the exit is under the text"));
  CHECK_THAT(breaches(clear, 14, {320, 80}), contains("\"Score 12\" is under the page's buttons"));
}

}  // namespace playproof
