#include "restore_test.hpp"

#include <fmt/core.h>

#include "playproof/detail/game_memory.hpp"
#include "playproof/rng.hpp"

namespace playproof::detail {
namespace {

constexpr int stretches = 3;
constexpr int stretch_ticks = 150;

void change_at_random(Input& input, const Controls& controls, Rng& rng) {
  if (!controls.keys.empty()) {
    const Key key = rng.pick(controls.keys);
    input.apply(input.held(key) ? Event::key_up(key) : Event::key_down(key));
  }
  if (!controls.axes.empty()) {
    input.apply(Event::axis_move(rng.pick(controls.axes), rng.below(3) - 1));
  }
  if (controls.pointer) {
    const Vec2 at{rng.next() * input.window().width, rng.next() * input.window().height};
    input.apply(input.pointers().empty() ? Event::pointer_down(at) : Event::pointer_up());
  }
}

/// The fields after each step, one after another.
std::vector<std::byte> play_stretch(Instance& instance, const Controls& controls,
                                    std::uint32_t seed) {
  Rng rng{seed};
  Input input;
  std::vector<std::byte> trail;
  for (int tick = 0; tick < stretch_ticks; ++tick) {
    if (rng.chance(0.2)) {
      change_at_random(input, controls, rng);
    }
    try {
      instance.step(input);
    } catch (const std::exception&) {
      // The game's own fault, which the monkey will report.
      break;
    }
    input.end_tick();
    game_memory->beat();
    const Field fields = instance.fields();
    trail.insert(trail.end(), fields.data(), fields.data() + fields.type().size);
  }
  return trail;
}

std::string divergence_of(const FieldType& type, std::span<const std::byte> first,
                          std::span<const std::byte> second) {
  for (std::size_t at = 0; at < std::min(first.size(), second.size()); at += type.size) {
    if (const auto field = first_difference(Field(type, &first[at]), Field(type, &second[at]))) {
      return fmt::format("after a restore, the probe {} was {} instead of {}", field->path,
                         field->second, field->first);
    }
  }
  return first.size() == second.size() ? "" : "after a restore, it threw at another tick";
}

}  // namespace

std::string restore_fault(Instance& instance, const Controls& controls) {
  instance.init(1);
  std::array<SavedState, stretches> states;
  std::array<std::vector<std::byte>, stretches> trails;
  for (int i = 0; i < stretches; ++i) {
    instance.keep(states[i]);
    trails[i] = play_stretch(instance, controls, i);
  }
  instance.init(2);
  for (int i = stretches; i-- > 0;) {
    instance.restore(states[i]);
    std::string fault =
        divergence_of(instance.fields().type(), trails[i], play_stretch(instance, controls, i));
    if (!fault.empty()) {
      return fault;
    }
  }
  // Another seed has come between, so the game's own `init` runs again.
  instance.init(1);
  return divergence_of(instance.fields().type(), trails[0], play_stretch(instance, controls, 0));
}

}  // namespace playproof::detail
