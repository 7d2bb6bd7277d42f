#include "sim/step.hpp"

#include "sim/buttons.hpp"
#include "sim/stage.hpp"

namespace starter {
namespace {

constexpr pp::Keys jump_keys{pp::Key::space, pp::Key::up, pp::Key::pad_a};
constexpr double touching_distance = 0.7;

/// False, and no move, if the ground is in the way.
bool try_move(const World& world, State& state, pp::Vec2 by) {
  const bool free = !overlaps_ground(world, state.player + by);
  state.player += free ? by : pp::Vec2{};
  return free;
}

void move(const World& world, State& state, const pp::Input& input) {
  const Tuning& tuning = world.tuning;
  pp::Vec2& velocity = state.velocity;
  velocity.x = steering(input).x * tuning.speed;
  velocity.y = state.grounded && input.active(jump_keys)
                   ? -tuning.jump_speed
                   : std::min(velocity.y + tuning.gravity * tick_seconds, tuning.fastest_fall);
  try_move(world, state, {velocity.x * tick_seconds, 0});
  if (!try_move(world, state, {0, velocity.y * tick_seconds})) {
    velocity.y = 0;
  }
  state.grounded = velocity.y >= 0 && overlaps_ground(world, state.player + pp::Vec2{0, 0.05});
}

void touch(const World& world, State& state) {
  for (std::size_t i = 0; i < world.coins.size(); ++i) {
    if (!state.taken[i] && distance(state.player, world.coins[i]) < touching_distance) {
      state.taken[i] = true;
      ++state.score;
    }
  }
  if (distance(state.player, world.flag) < touching_distance) {
    state.state = Mode::won;
  }
}

void play(const World& world, State& state, const pp::Input& input) {
  if (state.state == Mode::won) {
    state = input.pressed(jump_keys) ? init(world, 0) : state;
    return;
  }
  move(world, state, input);
  touch(world, state);
  if (state.player.y > static_cast<double>(world.rows.size()) + 1) {
    state.player = world.start;
    state.velocity = {};
  }
}

}  // namespace

pp::Controls controls() {
  return {.keys = {pp::Key::left, pp::Key::right, pp::Key::space}, .pointer = true};
}

State init(const World& world, std::uint32_t /*seed*/) {
  return {.player = world.start};
}

void step(const World& world, State& state, const pp::Input& input) {
  with_touch_buttons(input, touch_buttons,
                     [&](const pp::Input& keys) { play(world, state, keys); });
}

}  // namespace starter
