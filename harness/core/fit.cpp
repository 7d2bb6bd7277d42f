#include "core/fit.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/detail/field_path.hpp"
#include "playproof/words.hpp"

namespace playproof {

BadInput too_many_ticks() {
  return BadInput(
      fmt::format("too long: the limit for a tape is {} M ticks", max_tape_ticks / 1'000'000));
}

const BoundChecks::Cheat& cheat_for(const Session& session, const command::Cheat& line) {
  const std::vector<BoundChecks::Cheat>& cheats = session.instance().checks().cheats;
  const auto found = std::ranges::find_if(
      cheats, [&](const BoundChecks::Cheat& cheat) { return same_name(cheat.name, line.name); });
  if (found == cheats.end()) {
    throw BadInput(unknown_name("cheat", line.name, names_of(cheats)));
  }
  std::vector<std::string_view> names = split(found->arguments, ' ');
  std::erase(names, "");
  const auto optional =
      std::ranges::count_if(names, [](auto name) { return name.starts_with('['); });
  const bool open_ended = found->arguments.find("...") != std::string::npos;
  if (line.arguments.size() + optional < names.size() ||
      (line.arguments.size() > names.size() && !open_ended)) {
    throw BadInput(std::string(trimmed(fmt::format("wrong number of arguments; write: cheat {} {}",
                                                   found->name, found->arguments))));
  }
  return *found;
}

void check_tune(const Game& game, const Tune& tune) {
  const std::string_view first =
      std::string_view(tune.name).substr(0, tune.name.find_first_of(".["));
  const auto is_named = [&](const FieldType::Member& member) {
    return same_name(member.name, first);
  };
  if (std::ranges::none_of(game.tuning->members, is_named)) {
    throw BadInput(unknown_name("tunable", tune.name, scalar_paths(*game.tuning)));
  }
  const FieldPath path(*game.tuning, tune.name);
  std::vector<std::byte> value(path.type().size);
  parse_scalar(path.type(), tune.value, value.data());
}

void check_length(const Library& library, const Tape& tape) {
  int rate = library.games().empty() ? 1 : library.games().front().game.ticks_per_second;
  for (const GameEntry& entry : library.games()) {
    rate = same_name(entry.game.name, tape.setup.game) ? entry.game.ticks_per_second : rate;
  }
  if (tape.wait_ticks + tape.wait_seconds * rate <= max_tape_ticks) {
    return;
  }
  std::int64_t ticks = 0;
  for_each_command(tape, [&](const Command& line, int) {
    const auto* wait = std::get_if<command::Wait>(&line);
    ticks += wait != nullptr ? ticks_in(wait->duration, rate) : 0;
    if (ticks > max_tape_ticks) {
      throw too_many_ticks();
    }
    return true;
  });
}

}  // namespace playproof
