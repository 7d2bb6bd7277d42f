// Uniform random input: any control, as likely as any other, at a pace that each episode chooses.
#include <cmath>

#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

constexpr int longest_stretch = 64;

class Random final : public Strategy {
 public:
  using Strategy::Strategy;

  void take_turn() override {
    Rng& rng = explorer().rng();
    const bool is_fresh = explorer().options().purpose == Purpose::fault && rng.chance(0.25);
    if (!explorer().begin(is_fresh ? explorer().fresh_start() : explorer().any_start())) {
      return;
    }
    // Controls that do nothing do not slow the others.
    const auto controls = static_cast<double>(explorer().inputs().keys().size());
    const double acting =
        std::max(1.0, static_cast<double>(explorer().inputs().acting_keys().size()));
    const int ticks_a_change = any_length(rng, 1, std::max(1, explorer().ticks_per_second() / 2));
    const double changes = std::max(1.0, controls / acting) / ticks_a_change;
    double due = 0;
    // Some faults need minutes of play with no going back.
    const int stretch = is_fresh ? any_length(rng, 2, longest_stretch) : 2;
    std::int64_t ticks = std::int64_t{stretch} * any_episode_ticks(explorer());
    do {
      due += 2 * changes * rng.next();
      for (int count = static_cast<int>(due); count > 0; --count) {
        change_a_control();
      }
      due -= std::floor(due);
    } while (explorer().step() && --ticks > 0);
  }

 private:
  void change_a_control() {
    Rng& rng = explorer().rng();
    const Controls& controls = explorer().session().game().controls;
    const Input& input = explorer().session().input();
    const auto keys = static_cast<int>(controls.keys.size());
    const auto axes = static_cast<int>(controls.axes.size());
    const int choice = rng.below(keys + axes + (controls.pointer ? 2 : 0));
    if (choice < keys) {
      const Key key = controls.keys[choice];
      explorer().send(input.held(key) ? Event::key_up(key) : Event::key_down(key));
    } else if (choice < keys + axes) {
      explorer().send(
          Event::axis_move(controls.axes[choice - keys], (rng.below(201) - 100) / 100.0));
    } else if (controls.pointer) {
      const Vec2 at{std::round(rng.next() * input.window().width),
                    std::round(rng.next() * input.window().height)};
      const Event onward = rng.chance(0.5) ? Event::pointer_move(at) : Event::pointer_up();
      explorer().send(input.pointer(mouse_pointer) == nullptr ? Event::pointer_down(at) : onward);
    }
  }
};

}  // namespace

std::unique_ptr<Strategy> make_random(Explorer& explorer) {
  return std::make_unique<Random>(explorer);
}

}  // namespace playproof
