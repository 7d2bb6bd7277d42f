#include <array>
#include <map>
#include <vector>

#include "playproof/adapter.hpp"
#include "playproof/draw_list.hpp"

namespace careless {
namespace {

namespace pp = playproof;

struct Progress {
  int best = 0;
};
PLAYPROOF_FIELDS(Progress, best)

struct State {
  double x = 0;
  int shots = 0;
  int ticks = 0;
  Progress progress;
};
PLAYPROOF_FIELDS(State, x, shots, ticks, progress)

struct Tuning {
  double speed = 0.5;
};
PLAYPROOF_FIELDS(Tuning, speed)

volatile unsigned sink = 0;

[[gnu::noinline]] void find_paths() {
  for (unsigned i = 0; i < 3'000'000; ++i) {
    sink = sink * 31 + i;
  }
}

[[gnu::noinline]] void remember_shot(int shot, bool forgets) {
  static std::multimap<int, std::string> shots;
  if (forgets) {
    shots.erase(shot % 100);
  }
  shots.emplace(shot % 100, std::string(64, 'a'));
}

struct Careless {
  using State = careless::State;
  struct World {
    Tuning tuning;
    std::string way;
    std::vector<int> marks = std::vector<int>(3);
  };

  static constexpr std::string_view name = "careless";
  static std::vector<std::string> stage_names() {
    return {"sound", "leak", "hitch", "flash", "overrun", "forgetful"};
  }
  static World make_world(const Tuning& tuning, const pp::StageChoice& stage) {
    return {tuning, stage.chosen.name};
  }
  static pp::Controls controls() {
    return {.keys = {pp::Key::left, pp::Key::right, pp::Key::space}};
  }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }

  static void step(const World& world, State& state, const pp::Input& input) {
    state.ticks = (state.ticks + 1) % 600;
    state.x = std::clamp(state.x + steering(input).x * world.tuning.speed, 0.0, 300.0);
    if (input.pressed(pp::Key::space)) {
      state.shots = (state.shots + 1) % 1000;
      state.progress.best = std::max(state.progress.best, state.shots);
      remember_shot(state.shots, world.way != "leak");
      const int* marks = world.marks.data();
      sink = marks[world.way == "overrun" ? state.shots % 4 : 0];
    }
    if (world.way == "hitch" && state.ticks == 300) {
      find_paths();
    }
    if (world.way == "forgetful" && state.ticks == 1) {
      state.progress = {};
    }
  }

  static void draw(const World& world, const State& state, const pp::View& /*view*/,
                   pp::DrawList& list) {
    const int period = world.way == "flash" ? 12 : 60;
    list.clear(pp::rgb(state.x > 100 && state.ticks % period < period / 2 ? 0xFFFFFF : 0x203040));
    list.fill_circle({20 + 3 * state.x, 300}, 40, pp::rgb(0xFFB347));
  }
};

}  // namespace

playproof::Game game() {
  return playproof::make_game<Careless>();
}

}  // namespace careless
