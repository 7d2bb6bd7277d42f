// For the report's player, `verify --web` and the benchmark.
#include <fmt/core.h>

#include "playproof/detail/escape.hpp"

#include "core/hash_trail.hpp"
#include "core/play/playback.hpp"
#include "web/library.hpp"
#include "web/live.hpp"
#include "web/page.hpp"

namespace playproof::web {
namespace {

std::optional<Playback> playback;

std::string replay_moment() {
  Playback& replay = playback.value();
  const std::optional<Failure>& failure = replay.outcome().failure;
  const Window window = replay.view().window;
  return fmt::format(R"({{"position":{},"line":{},"window":[{},{}],"failure":{},"snapshot":{}}})",
                     replay.position(), replay.line(), window.width, window.height,
                     json_string(failure && replay.at_end() ? to_string(*failure) : ""),
                     replay.session().snapshot());
}

}  // namespace

PLAYPROOF_EXPORT const char* trail_of_tape() {
  return answer([] { return hash_trail(library(), question()); });
}

PLAYPROOF_EXPORT const char* open_replay() {
  return answer([] { playback.emplace(library(), parse_tape(question(), "tape")); });
}

/// Goes as near to this count of steps as the tape allows, and describes that moment.
PLAYPROOF_EXPORT const char* seek(double position) {
  return answer([&] {
    playback.value().seek(static_cast<std::int64_t>(position));
    return replay_moment();
  });
}

PLAYPROOF_EXPORT const char* draw_replay(double density) {
  return answer([&] { show(playback.value().session().instance(), playback->view(), density); });
}

/// Ends the replay, and begins live play where it stood.
PLAYPROOF_EXPORT const char* take_over() {
  return answer([] {
    const std::string tape = playback.value().hand_over();
    playback.reset();
    hand_to_player(std::make_unique<Live>(tape));
  });
}

}  // namespace playproof::web
