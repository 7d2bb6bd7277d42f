#include "layers/oracles/stills.hpp"

#include "image/retouch.hpp"
#include "platform/workers/worker.hpp"
#include "render/offscreen.hpp"

namespace playproof::oracles {

Image still_of(const Session& session, int screen_width) {
  const View view{.window = session.input().window()};
  const WatchdogPause rendering;
  return glance_at(session.instance(), view,
                   screen_width / std::max(1.0 * view.window.width, view.window.height * 4.0 / 3));
}

CheckResult::Picture write_still(const Session& session, std::string role,
                                 const std::string& stem) {
  constexpr int side = 480;
  write_png(shrunk(still_of(session, side), side), stem + ".png");
  return {std::move(role), stem + ".png"};
}

}  // namespace playproof::oracles
