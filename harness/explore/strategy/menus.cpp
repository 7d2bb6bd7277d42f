// Plays as a person does who meets a title screen: presses one key at a time and waits to see, most
// often a key that confirms or moves a cursor, and now and then types a name, clicks or
// runs.
#include "playproof/detail/program_view.hpp"

#include "explore/input/lengths.hpp"
#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

/// A game that polls twelve times a second still sees it.
constexpr int press_ticks = 6;
constexpr double from_the_title_share = 0.1;

// Each is as likely as it is frequent here.
constexpr std::array confirming{Key::enter, Key::enter, Key::enter, Key::enter, Key::enter,
                                Key::enter, Key::space, Key::space, Key::space, Key::escape};
constexpr std::array steering_keys{Key::down, Key::down, Key::down, Key::up, Key::left, Key::right};
constexpr std::array jumping_keys{Key::up, Key::up, Key::space, Key::space, Key::z, Key::x};

class Menus final : public Strategy {
 public:
  using Strategy::Strategy;

  void take_turn() override {
    Rng& rng = explorer().rng();
    bool goes_on = explorer().begin(rng.chance(from_the_title_share) ? explorer().fresh_start()
                                                                     : explorer().any_start());
    for (int left = any_length(rng, 3, 16); goes_on && left > 0; --left) {
      goes_on = act() && explorer().play(Move(), any_length(rng, press_ticks, 90));
    }
    if (goes_on && rng.chance(0.3)) {
      play_freely(explorer(), any_episode_ticks(explorer()));
    }
  }

 private:
  bool act() {
    Rng& rng = explorer().rng();
    const InputModel& inputs = explorer().inputs();
    const double choice = rng.next();
    if (choice < 0.05) {
      return try_letters();
    }
    if (choice < 0.45) {
      return press(rng.pick(confirming));
    }
    if (choice < 0.65) {
      return press(rng.pick(steering_keys));
    }
    if (choice < 0.72) {
      return press(static_cast<Key>(rng.below(26))) && explorer().play(Move(), press_ticks) &&
             press(Key::enter);
    }
    if (choice < 0.82) {
      return click();
    }
    if (choice < 0.87) {
      return run_and_jump();
    }
    return press(rng.pick(rng.chance(0.5) && !inputs.acting_keys().empty() ? inputs.acting_keys()
                                                                           : inputs.keys()));
  }

  Key given_or_any(Key key) {
    const std::vector<Key>& keys = explorer().inputs().keys();
    return std::ranges::count(keys, key) > 0 ? key : explorer().rng().pick(keys);
  }

  bool press(Key key) { return explorer().play({.press = given_or_any(key)}, press_ticks); }

  /// Some menus take a letter for each item. It goes on until one leads somewhere.
  bool try_letters() {
    constexpr int letters = 26;
    const ProgramView& program = *explorer().session().instance().program();
    const std::uint32_t screen = program.screen();
    const int first = explorer().rng().below(letters);
    bool goes_on = true;
    for (int i = 0; goes_on && i < letters && program.screen() == screen; ++i) {
      goes_on = press(static_cast<Key>((first + i) % letters));
    }
    return goes_on;
  }

  /// Some menus are rooms to cross.
  bool run_and_jump() {
    Rng& rng = explorer().rng();
    const Key onward = given_or_any(rng.chance(0.75) ? Key::right : Key::left);
    const Key jump = given_or_any(rng.pick(jumping_keys));
    bool goes_on = true;
    for (int left = any_length(rng, 4, 16); goes_on && left > 0; --left) {
      goes_on = explorer().play({.hold = onward, .press = jump}, 4 * press_ticks) &&
                explorer().play({.hold = onward}, any_length(rng, press_ticks, 4 * press_ticks));
    }
    return goes_on;
  }

  /// A button may need to be pointed at before it is pressed. Most lie near the middle.
  bool click() {
    Rng& rng = explorer().rng();
    const Window window = explorer().session().input().window();
    const Vec2 at{std::round((rng.next() + rng.next()) / 2 * window.width),
                  std::round(rng.next() * window.height)};
    const Move move{.events = {{0, Event::pointer_down(at)},
                               {press_ticks, Event::pointer_up()},
                               {2 * press_ticks, Event::pointer_down(at)}}};
    return explorer().play(move, rng.chance(0.5) ? press_ticks : 3 * press_ticks);
  }
};

}  // namespace

std::unique_ptr<Strategy> make_menus(Explorer& explorer) {
  return explorer.session().game().is_program ? std::make_unique<Menus>(explorer) : nullptr;
}

}  // namespace playproof
