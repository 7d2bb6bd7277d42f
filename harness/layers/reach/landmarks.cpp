#include "layers/reach/landmarks.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "layers/reach/route_tape.hpp"

namespace playproof::reach {
namespace {

constexpr std::string_view landmark_prefix = "#: at ";
constexpr std::int64_t most_landmarks = 24;

std::map<std::int64_t, std::string> landmarks_in(std::string_view text) {
  std::map<std::int64_t, std::string> hashes;
  for (const std::string_view line : split(text, '\n')) {
    if (const std::vector<std::string_view> words = split(trimmed(line), ' ');
        line.starts_with(landmark_prefix) && words.size() == 4) {
      hashes[to_integer(words[2]).value_or(-1)] = words[3];
    }
  }
  return hashes;
}

std::string place_in_control(const Session& session) {
  const BoundSearch& search = session.instance().search();
  if (!search.position) {
    return "";
  }
  const Vec2 at = search.position(search.in_control ? search.in_control() : 0);
  return fmt::format(", after ({:.1f}, {:.1f})", at.x, at.y);
}

}  // namespace

std::string landmarks_of(Session& session, const Route& route) {
  const auto stride = std::max<std::int64_t>(
      {1, session.game().ticks_per_second / 2, route.ticks / most_landmarks});
  std::string lines;
  play_from_start(session, route, [&] {
    if (session.tick() % stride == 0 || session.tick() == route.ticks) {
      lines += fmt::format("{}{} {}\n", landmark_prefix, session.tick(), hash_text(session.hash()));
    }
  });
  return lines;
}

std::string where_it_parts(Session& session, const std::string& witness_text, const Route& witness,
                           const Route* replaces) {
  const std::map<std::int64_t, std::string> landmarks = landmarks_in(witness_text);
  std::optional<std::int64_t> last_same;
  std::optional<std::int64_t> first_other;
  std::string place;
  play_from_start(session, witness, [&] {
    if (const auto landmark = landmarks.find(session.tick());
        landmark != landmarks.end() && !first_other) {
      const bool same = landmark->second == hash_text(session.hash());
      (same ? last_same : first_other) = session.tick();
      place = same ? place_in_control(session) : place;
    }
  });
  if (last_same && first_other) {
    return fmt::format("play parts from its witness between ticks {} and {}{}", *last_same,
                       *first_other, place);
  }
  if (last_same) {
    return "play keeps to its witness, but that no longer meets the goal";
  }
  if (replaces == nullptr) {
    return "";
  }
  const auto [old_event, new_event] = std::ranges::mismatch(witness.events, replaces->events);
  const std::int64_t tick =
      std::min(old_event == witness.events.end() ? witness.ticks : old_event->tick,
               new_event == replaces->events.end() ? replaces->ticks : new_event->tick);
  play_from_start(session, truncated(witness, tick));
  return fmt::format("its input parts from its witness at tick {}{}", tick,
                     place_in_control(session));
}

}  // namespace playproof::reach
