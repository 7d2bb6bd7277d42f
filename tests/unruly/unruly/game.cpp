#include <cfenv>
#include <csignal>
#include <cstdlib>
#include <memory>

#include <unistd.h>

#include "playproof/adapter.hpp"
#include "playproof/draw_list.hpp"

#include "gl_leaks.hpp"
#include "hangs.hpp"
#include "killings.hpp"

namespace unruly {
namespace {

namespace pp = playproof;

struct Tuning {
  double veil = 0.2;
  double icon = 6;
  double moon = 5;
  int gl_leak = 0;
  int secret = 0;
};
PLAYPROOF_FIELDS(Tuning, veil, icon, moon, gl_leak, secret)

struct State {
  int x = 0;
  int secret = 0;
  double third = 0;
  std::int64_t mark = 0;
};
PLAYPROOF_FIELDS(State, x, secret, third, mark)

struct World {
  Tuning tuning;
  std::string habits;

  bool has(const char* habit) const { return habits.find(habit) != std::string::npos; }
};

[[noreturn, gnu::noinline]] void fatal() {
  std::abort();
}

void open_chest(const World& world, State& state) {
  state.mark += world.has("chest-at") ? std::vector<int>(2).at(state.x) : 0;
  if (world.has("chest-fatal")) {
    fatal();
  }
}

void ring_bell(const World& world, State& state) {
  state.mark += world.has("bell-at") ? std::vector<int>(2).at(state.x) : 0;
  if (world.has("bell-fatal")) {
    fatal();
  }
}

void misbehave(const World& world) {
  get_killed_by_habit(world.habits);
  hang_by_habit(world.habits);
  if (world.has("latin")) {
    throw std::runtime_error("caf\xE9 \x01 is\nshut");
  }
  if (world.has("vanishes")) {
    _exit(0);
  }
  if (world.has("deaf")) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, nullptr);
    for (const volatile bool stuck = true; stuck;) {
    }
  }
}

/// Most play meets the first long before the second.
void stall(const World& world, const State& state, const pp::Input& input) {
  if (state.x < 20 && input.active(pp::Key::left) && world.has("stalls-turning")) {
    hang_by_habit("hangs-calling");
  }
  if (state.x == 30 && input.pressed(pp::Key::right) && world.has("stalls-far-on")) {
    hang_by_habit("hangs-all-inlined");
  }
}

struct Unruly {
  using World = unruly::World;
  using State = unruly::State;
  static constexpr std::string_view name = "unruly";
  static constexpr std::string_view stage_extension = ".txt";

  static pp::Controls controls() { return {.keys = {pp::Key::left, pp::Key::right}}; }

  static World make_world(const Tuning& tuning, const pp::StageChoice& stage) {
    if (!stage.chosen.text.ends_with(".\n")) {
      throw pp::BadInput({stage.chosen.file}, "a stage ends with a full stop");
    }
    return {tuning, stage.chosen.text};
  }

  static State init(const World& world, std::uint32_t /*seed*/) {
    static const auto block = std::make_unique<int>();
    return {.secret = world.tuning.secret,
            .mark = world.has("address") ? reinterpret_cast<std::intptr_t>(block.get()) : 0};
  }

  static void step(const World& world, State& state, const pp::Input& input) {
    state.x =
        std::clamp(state.x + static_cast<int>(steering(input).x), 0, world.has("walled") ? 5 : 30);
    state.third = (state.x + 1) / 3.0;
    if (state.x == 10) {
      open_chest(world, state);
    }
    if (state.x == 12) {
      ring_bell(world, state);
      misbehave(world);
    }
    stall(world, state, input);
    // Only a worker that has played for long gets there, and no tape does.
    static int steps = 0;
    if (world.has("tires") && ++steps == 9000) {
      throw std::runtime_error("it is tired");
    }
  }

  static void draw(const World& world, const State& state, const pp::View& view,
                   pp::DrawList& list) {
    static bool stained = false;
    stained = stained || world.has("stains");
    if (world.has("cannot-draw")) {
      throw std::runtime_error("out of ink");
    }
    list.clear(pp::rgb(stained ? 0x502020 : 0x203040));
    if (world.has("rounds")) {
      std::fesetround(FE_UPWARD);
    }
    if (const int which = world.tuning.gl_leak; which > 0) {
      list.native([which](const pp::NativeGl& gl) { leak_gl_setting(gl, which); });
    }
    list.fill_circle({100, 20}, world.tuning.moon, pp::rgb(0xEEEECC));
    {
      const auto item = list.label("veil");
      list.fill_rect({0, 0, view.window.size().x, view.window.size().y},
                     pp::Color{0, 0, 0, static_cast<float>(world.tuning.veil)});
    }
    {
      const auto item = list.label("icon");
      list.stroke_circle({20.0 + state.x, 40}, world.tuning.icon, pp::Color{1, 0.7F, 0.3F, 0.5F},
                         2);
    }
    list.text("hud.name", "Unruly", {8, 20}, {.size = 14});
  }

  static void declare_search(pp::Search<World, State>& search) {
    search.goal({.name = "end"}, [](auto& /*world*/, auto& state) { return state.x == 30; });
    search.alike([](auto& /*world*/, auto& state, auto& like) { like.exact(state.x); });
  }
};

}  // namespace

pp::Game game() {
  return pp::make_game<Unruly>();
}

}  // namespace unruly
