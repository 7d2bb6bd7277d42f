// The monkey goes back to a rare state, or starts afresh, and plays on in one of its styles.
#include "explore/input/monkey.hpp"

#include "explore/input/mutation.hpp"
#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

constexpr double fresh_start_share = 0.04;
constexpr double splice_share = 0.4;
constexpr std::int64_t longest_splice_seconds = 30;

class MonkeyPlay final : public Strategy {
 public:
  using Strategy::Strategy;

  void take_turn() override {
    Rng& rng = explorer().rng();
    const bool is_fresh = explorer().rare_states().size() == 0 || rng.chance(fresh_start_share) ||
                          std::exchange(is_first_, false);
    if (explorer().begin(is_fresh ? explorer().fresh_start()
                                  : explorer().rare_states().pick(rng))) {
      const std::int64_t until = explorer().ticks() + any_episode_ticks(explorer());
      if (explorer().options().purpose == Purpose::goal || !rng.chance(splice_share) || splice()) {
        play_freely(explorer(), until - explorer().ticks());
      }
    }
  }

 private:
  /// Taps one key, and if that leaps to what looks like an earlier state, as a restart does, goes
  /// on much as play did from there. That is how what is left over from one round meets the next.
  bool splice() {
    Rng& rng = explorer().rng();
    Session& session = explorer().session();
    const auto pose = [&] { return pose_of(explorer().leaves(), session.instance().fields()); };
    const std::uint32_t before = pose();
    const Controls& controls = session.game().controls;
    const Key key = controls.keys.empty() ? Key::space : rng.pick(controls.keys);
    if (!explorer().play({.press = key, .events = {{0, Event::key_up(key)}}}, 1)) {
      return false;
    }
    const NodeId source =
        pose() == before ? no_node : explorer().rare_states().with_pose(pose(), rng);
    const std::int64_t ticks = longest_splice_seconds * explorer().ticks_per_second();
    return source == no_node || source == explorer().executor().last_node() ||
           explorer().play(varied(explorer().tree().route_onward(source, ticks), controls, rng));
  }

  bool is_first_ = true;
};

}  // namespace

void play_freely(Explorer& explorer, std::int64_t ticks) {
  Monkey monkey(explorer.session().game(), explorer.rng());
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
      // A route to a goal is played in the usual window.
      if (event.kind != Event::Kind::resize || explorer.options().purpose == Purpose::fault) {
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
