#include "checks/acceptance.hpp"

#include <optional>

#include "sim/gusts.hpp"
#include "sim/step.hpp"

namespace candle {
namespace {

/// Tunables may make a flame that never goes out.
constexpr int longest_round_ticks = 120 * ticks_per_second;
/// As how early the hand goes up.
constexpr double always = 1e6;

/// Times are in seconds, and -1 for what never happened.
struct Round {
  /// By the gust's number.
  std::array<double, 11> life_after{};
  double weak_at = -1;
  double out_at = -1;
  double over_at = -1;
  double metres = 0;
};

/// The hand goes up `lead` seconds before each gust, and down as it ends.
Round round_of(const World& world, State state, std::optional<double> lead) {
  Round round;
  pp::Input input;
  for (int tick = 1; tick <= longest_round_ticks && state.round_ticks == tick - 1; ++tick) {
    const double now = tick * tick_seconds;
    const bool holds = lead && (now < end_of(state.gust) || now >= state.next_gust.start - *lead);
    input.hold_only(holds ? pp::Keys(pp::Key::space) : pp::Keys());
    step(world, state, input);
    input.end_tick();
    if (state.blowing && state.gust.number < std::ssize(round.life_after)) {
      round.life_after[state.gust.number] = state.life;
    }
    const auto note = [now](double& first, bool happens) {
      first = first < 0 && happens ? now : first;
    };
    note(round.weak_at, state.life < blink_below_life);
    note(round.out_at, flame_is_out(state));
    note(round.over_at, state.state == Mode::over);
    round.metres = state.distance;
  }
  return round;
}

void add_gusts(const Tuning& tuning, std::vector<pp::AcceptanceFigure>& figures) {
  struct Known {
    int number;
    double start;
    double duration;
    double strength;
  };
  constexpr std::array<Known, 5> known{{{1, 2.5, 1.238, 0.663},
                                        {2, 6.575, 1.299, 0.764},
                                        {3, 10.446, 1.357, 0.861},
                                        {7, 24.090, 1.561, 1.202},
                                        {14, 42.163, 1.6, 1.654}}};
  pp::Rng sides;
  Gust gust = first_gust(tuning, sides);
  for (const Known& each : known) {
    while (gust.number < each.number) {
      gust = gust_after(gust, sides);
    }
    const std::string name = "gust " + std::to_string(each.number);
    figures.push_back({name + ": T", gust.start, each.start, 0.001});
    figures.push_back({name + ": D", gust.duration, each.duration, 0.001});
    figures.push_back({name + ": s", gust.strength, each.strength, 0.001});
  }
}

}  // namespace

std::vector<pp::AcceptanceFigure> acceptance(const World& world) {
  std::vector<pp::AcceptanceFigure> figures;
  add_gusts(world.tuning, figures);
  const auto add = [&](const char* name, double value, double expected, double tolerance) {
    figures.push_back({name, value, expected, tolerance});
  };
  const Round idle = round_of(world, start(world, 1), std::nullopt);
  add("no input: life after gust 1", idle.life_after[1], 58.9, 0.5);
  add("no input: life after gust 2", idle.life_after[2], 26.2, 0.5);
  add("no input: out at", idle.out_at, 11.43, 0.03);
  add("no input: over at", idle.over_at, 12.78, 0.05);
  add("no input: metres", idle.metres, 18.28, 0.05);
  const Round exact = round_of(world, start(world, 1), 0);
  add("held in gusts: life after gust 5", exact.life_after[5], 88.3, 1);
  add("held in gusts: life after gust 8", exact.life_after[8], 75, 4);
  add("held in gusts: life after gust 10", exact.life_after[10], 54.5, 6);
  add("held in gusts: out at", exact.out_at, 43.1, 1);
  add("held in gusts: metres", exact.metres, 46.2, 0.6);
  const Round early = round_of(world, start(world, 1), 0.12);
  add("held 0.12 s early: life after gust 5", early.life_after[5], 90.9, 0.2);
  add("held 0.12 s early: out at", early.out_at, 48.07, 0.1);
  add("held 0.12 s early: metres", early.metres, 47.86, 0.1);
  const Round held = round_of(world, start(world, 1), always);
  add("always held: life after gust 5", held.life_after[5], 90.9, 0.2);
  add("always held: out at", held.out_at, 48.07, 0.05);
  add("always held: metres", held.metres, 24.09, 0.05);
  const Round attract = round_of(world, init(world, 1), std::nullopt);
  add("attract: life after gust 1", attract.life_after[1], 74.7, 1.2);
  add("attract: life after gust 2", attract.life_after[2], 52.2, 1.2);
  add("attract: life after gust 3", attract.life_after[3], 9.2, 1.2);
  add("attract: life after gust 6", attract.life_after[6], 11.6, 3.5);
  add("attract: life first under 25 at", attract.weak_at, 11.44, 0.05);
  add("attract: out at", attract.out_at, 25.85, 1.55);
  return figures;
}

}  // namespace candle
