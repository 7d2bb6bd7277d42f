// A passage with a gate halfway, and only the walker's place as a probe. Each stage opens the gate
// by something else that builds up unseen, or by nothing. A clock, a count of steps and some sparks
// run in all of them.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "playproof/words.hpp"

#include "gatehouse.hpp"

namespace gatehouse {
namespace {

namespace pp = playproof;

constexpr int gate = 30;
constexpr int end = 60;

struct House {
  int x = 0;
  int frames = 0;
  int steps = 0;
  int count = 0;
  float charge = 0;
  std::array<float, 8> sparks{};
};

House* house = nullptr;

bool stands_at_gate(House& h, int ticks) {
  h.count = h.x == gate - 1 ? h.count + 1 : 0;
  return h.count >= ticks;
}

struct Lock {
  std::string name;
  bool (*is_open)(House&, const pp::Input&);
};

const std::vector<Lock>& locks() {
  using pp::Input;
  using pp::Key;
  static const std::vector<Lock> all{
      {"shut", [](House&, const Input&) { return false; }},
      {"plate", [](House& h, const Input&) { return stands_at_gate(h, 5000); }},
      {"slow-plate", [](House& h, const Input&) { return stands_at_gate(h, 200'000); }},
      {"endless-plate", [](House& h, const Input&) { return stands_at_gate(h, 1'000'000'000); }},
      {"clock", [](House& h, const Input&) { return h.frames >= 15'000; }},
      {"seconds",
       [](House& h, const Input&) {
         h.count += h.x == 7 && h.frames % 120 == 0 ? 1 : 0;
         return h.count >= 90;
       }},
      {"fuse",
       [](House& h, const Input& input) {
         h.count = h.x == 0 && h.count == 0 && input.pressed(Key::space) ? 9000 : h.count;
         h.count -= h.count > 1 ? 1 : 0;
         return h.count == 1;
       }},
      {"crank",
       [](House& h, const Input& input) {
         h.count += h.x == 12 && input.pressed(Key::space) ? 1 : 0;
         return h.count >= 400;
       }},
      {"charge",
       [](House& h, const Input& input) {
         h.charge = input.held(Key::space) ? h.charge + 0.0002F : 0;
         return h.charge > 1;
       }},
      {"laps",
       [](House& h, const Input&) {
         h.count += h.x == (h.count % 2 == 0 ? gate - 1 : 0) && h.count < 60 ? 1 : 0;
         return h.count == 60;
       }},
  };
  return all;
}

const Lock* lock = nullptr;

void step(const pp::Input& input) {
  House& h = *house;
  ++h.frames;
  for (float& spark : h.sparks) {
    spark = spark > 100 ? static_cast<float>(std::rand() % 50) : spark + 0.7F;
  }
  const bool is_open = lock->is_open(h, input);
  const int next = std::clamp(h.x + static_cast<int>(pp::steering(input).x), 0, end);
  if (next != h.x && (next != gate || next < h.x || is_open)) {
    h.x = next;
    ++h.steps;
  }
}

}  // namespace

pp::ForeignGame adapter() {
  static House only;
  house = &only;
  return {
      .name = "gatehouse",
      .controls = {.keys = {pp::Key::left, pp::Key::right, pp::Key::space}},
      .init = [](std::uint32_t /*seed*/) { *house = {}; },
      .step = step,
      .probes = {{"x", [] { return house->x; }}},
      .stage_names = pp::names_of(locks()),
      .open_stage =
          [](const pp::StageSource& stage) {
            lock = &*std::ranges::find(locks(), stage.name, &Lock::name);
          },
      .declare_search =
          [](auto& search) {
            search.goal({.name = "through", .forbidden = true},
                        [](const auto&, const auto&) { return house->x == end; });
          },
  };
}

pp::Game game() {
  return pp::make_foreign_game(adapter());
}

}  // namespace gatehouse
