#include "layers/monkey/filmstrip.hpp"

#include <set>

#include <fmt/core.h>

#include "image/retouch.hpp"
#include "project/jobs/replay.hpp"
#include "render/offscreen.hpp"

namespace playproof {
namespace {

constexpr int frame_side = 480;

/// The game's window may be tiny or huge; a frame has its shape, within reason.
Window frame_window(Window window) {
  const double scale = 2.0 * frame_side / std::max(window.width, window.height);
  return {std::max(frame_side / 2, static_cast<int>(window.width * scale)),
          std::max(frame_side / 2, static_cast<int>(window.height * scale))};
}

}  // namespace

std::vector<CheckResult::Picture> filmstrip(const Project& project, const Tape& tape,
                                            std::int64_t steps, const fs::path& folder) {
  std::set<std::int64_t> chosen;
  for (const std::int64_t before_end :
       {steps, steps / 2, steps / 5, steps / 20, std::int64_t{1}, std::int64_t{0}}) {
    chosen.insert(std::max<std::int64_t>(0, steps - before_end));
  }
  const auto file_of = [&](std::int64_t step) {
    return folder /
           fmt::format("{}.{}.png", portable_path(fs::path(tape.file).stem().string()), step);
  };
  const auto photograph = [&] {
    std::int64_t step = 0;
    const auto shoot = [&](const Session& session) {
      if (chosen.erase(step) > 0) {
        const View view{.window = frame_window(session.input().window())};
        write_png(shrunk(picture_of(session.instance(), view).image, frame_side), file_of(step));
      }
      if (chosen.empty()) {
        // Nothing is left to draw, and the tape may be about to hang.
        std::_Exit(0);
      }
    };
    const auto stepped = [&](const Session& session) {
      ++step;
      shoot(session);
    };
    replay_here(project, tape, {.stepping = shoot, .stepped = stepped});
    return std::string();
  };
  if (tape.setup.finding.starts_with("hang")) {
    chosen.erase(steps);
  }
  if (!chosen.empty() && (tape.setup.game.empty() || project.game(tape.setup.game).draws)) {
    run_isolated(photograph, project.settings().hang_seconds);
  }
  std::vector<CheckResult::Picture> frames;
  for (const std::int64_t step : chosen) {
    if (fs::exists(file_of(step))) {
      frames.push_back({fmt::format("frame step {}", step), file_of(step).string()});
    }
  }
  return frames;
}

}  // namespace playproof
