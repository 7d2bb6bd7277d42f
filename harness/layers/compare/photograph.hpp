#pragma once

#include "core/session.hpp"
#include "image/image.hpp"
#include "platform/output_folder.hpp"
#include "platform/workers/worker.hpp"
#include "render/offscreen.hpp"

namespace playproof::compare {

/// Writes a picture of the game, if it draws and this machine can. It is only an illustration: the
/// comparison needs no GL.
inline void photograph(const Session& session, const View& view, const fs::path& file) {
  const WatchdogPause rendering;
  try {
    if (session.game().draws) {
      write_png(picture_of(session.instance(), view).image, file);
    }
  } catch (const std::exception&) {
    OutputFolder::discard(file);
  }
}

}  // namespace playproof::compare
