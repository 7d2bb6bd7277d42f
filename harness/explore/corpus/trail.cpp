#include "explore/corpus/trail.hpp"

namespace playproof {
namespace {

/// False for a command that does something which input cannot.
bool add_to_route(const Command& command, int ticks_per_second, Route& route) {
  if (const auto* send = std::get_if<command::Send>(&command)) {
    for (const Event& event : send->events) {
      route.add(event);
    }
  } else if (const auto* tap = std::get_if<command::Tap>(&command)) {
    route.add(Event::key_down(tap->key));
    ++route.ticks;
    route.add(Event::key_up(tap->key));
  } else if (const auto* wait = std::get_if<command::Wait>(&command)) {
    route.ticks += ticks_in(wait->duration, ticks_per_second);
  }
  return !holds_one_of<command::Start, command::Until, command::Set, command::Cheat, command::Load>(
      command);
}

}  // namespace

Trail trail_of(const Tape& tape, int ticks_per_second) {
  Trail trail{.setup = tape.setup};
  trail.setup.finding.clear();
  int opening_end = 0;
  bool only_starts = true;
  for_each_command(tape, [&](const Command& command, int line) {
    if (!add_to_route(command, ticks_per_second, trail.route)) {
      only_starts = only_starts && holds_one_of<command::Start>(command) && trail.route == Route{};
      opening_end = line;
      trail.route = {};
    }
    return true;
  });
  if (opening_end > 0) {
    trail.opening = only_starts ? std::string(start_opening) : commands_of(tape.text, opening_end);
  }
  return trail;
}

std::string text_of(const Trail& trail, std::span<const Checkpoint> checkpoints) {
  return format_setup(trail.setup) + trail.opening + format_route(trail.route, checkpoints);
}

}  // namespace playproof
