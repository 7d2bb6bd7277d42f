#include "layers/reach/route_tape.hpp"

#include "core/tape/format.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::reach {

std::string route_tape(const TapeSetup& setup, const Route& route, std::string_view comment) {
  return format_setup(setup) + (comment.empty() ? "" : format_comment(comment)) + "start\n" +
         format_route(route);
}

void play_from_start(Session& session, const Route& route, const std::function<void()>& visit) {
  std::int64_t tick = 0;
  const CrashTape crash([&] { return route_tape(session.setup(), truncated(route, tick)); });
  session.start();
  if (visit) {
    visit();
  }
  follow(
      route, [&](const Event& event) { session.send(event); },
      [&] {
        ++tick;
        session.step_unchecked();
        if (visit) {
          visit();
        }
        return true;
      });
}

}  // namespace playproof::reach
