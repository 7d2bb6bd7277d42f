// The monkey goes back to a rare state, or starts afresh, and plays on in one of its styles.
#include "explore/input/monkey.hpp"

#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

constexpr double fresh_start_share = 0.04;
constexpr Keys usual_keys{Key::left, Key::right, Key::up, Key::down, Key::space, Key::ctrl};

class MonkeyPlay final : public Strategy {
 public:
  using Strategy::Strategy;

  void take_turn() override {
    Rng& rng = explorer().rng();
    const bool is_fresh = explorer().rare_states().size() == 0 || rng.chance(fresh_start_share) ||
                          std::exchange(is_first_, false);
    if (explorer().begin(is_fresh ? explorer().fresh_start()
                                  : explorer().rare_states().pick(rng))) {
      play_freely(explorer(), any_episode_ticks(explorer()));
    }
  }

 private:
  bool is_first_ = true;
};

}  // namespace

void play_freely(Explorer& explorer, std::int64_t ticks) {
  const Game& game = explorer.session().game();
  // A program is given a whole keyboard, of which it reads little.
  std::vector<Key> keys = game.controls.keys;
  if (game.is_program && explorer.rng().chance(0.8)) {
    const Keys likely = joined(explorer.inputs().effects().acting, usual_keys);
    std::erase_if(keys, [&](Key key) { return !likely.has(key) || key == Key::escape; });
  }
  Monkey monkey(game, keys.empty() ? game.controls.keys : keys, explorer.rng());
  const std::int64_t first = explorer.ticks();
  const auto is_getting_on = [&] {
    return explorer.ticks_without_news() <
           std::min<std::int64_t>(explorer.ticks_per_second(), explorer.ticks() - first);
  };
  std::vector<Event> events;
  while (explorer.ticks() < first + ticks || is_getting_on()) {
    events.clear();
    const int wait = monkey.act(explorer.session(), events);
    for (const Event& event : events) {
      // A route to a goal is played in the usual window, and a program chooses its own.
      if (event.kind != Event::Kind::resize ||
          (explorer.options().purpose == Purpose::fault && !game.is_program)) {
        explorer.send(event);
      }
    }
    for (int tick = 0; tick < wait; ++tick) {
      if (!explorer.step()) {
        return;
      }
    }
  }
}

std::unique_ptr<Strategy> make_monkey(Explorer& explorer) {
  return std::make_unique<MonkeyPlay>(explorer);
}

}  // namespace playproof
