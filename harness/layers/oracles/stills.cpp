#include "layers/oracles/stills.hpp"

#include "playproof/draw_list.hpp"

#include "image/retouch.hpp"
#include "platform/workers/worker.hpp"
#include "render/offscreen.hpp"
#include "render/program_picture.hpp"

namespace playproof::oracles {

Image still_of(const Session& session, int screen_width) {
  const View view{.window = session.input().window()};
  if (const ProgramView* program = session.instance().program()) {
    return image_of(*program, view);
  }
  DrawList list(view);
  session.instance().draw(view, list);
  const WatchdogPause rendering;
  return pixels_of(list,
                   screen_width / std::max(1.0 * view.window.width, view.window.height * 4.0 / 3));
}

CheckResult::Picture write_still(const Session& session, std::string role,
                                 const std::string& stem) {
  constexpr int side = 480;
  write_png(shrunk(still_of(session, side), side), stem + ".png");
  return {std::move(role), stem + ".png"};
}

}  // namespace playproof::oracles
