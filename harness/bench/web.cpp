#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "bench/bench.hpp"
#include "bench/timing.hpp"
#include "core/hash_trail.hpp"
#include "layers/web/browser.hpp"
#include "layers/web/tapes.hpp"
#include "project/build/own_build.hpp"
#include "project/build/web_build.hpp"

namespace playproof::bench {
namespace {

constexpr int replays = 5;
constexpr std::size_t most_replayed_tapes = 12;
constexpr std::size_t most_timed_scenes = 24;
/// A tape is played on for this long, so that stepping outweighs opening the game.
constexpr int idle_ticks = 30'000;

constexpr const char* timed_replay = R"((game, tape) => {
  const began = performance.now();
  game.hashTrail(tape);
  return (performance.now() - began) / 1000;
})";

// Reading a pixel waits for the GPU's process, so that no frame pays for the one before. That
// process fills no pixels, as it may have no GPU.
constexpr const char* timed_frame = R"((game, tape) => {
  const canvas = (window.canvas ||= document.createElement("canvas"));
  const replay = game.openReplay(canvas, tape);
  const gl = canvas.getContext("webgl2");
  gl.enable(gl.RASTERIZER_DISCARD);
  replay.seek(1e9);
  const samples = Array.from({ length: 7 }, () => {
    const began = performance.now();
    replay.draw();
    const took = performance.now() - began;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return took;
  });
  return samples.sort((a, b) => a - b)[3];
})";

/// At most `most`, evenly spread.
std::vector<std::string> some_texts(const std::vector<web::WholeTape>& tapes, std::size_t most) {
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < tapes.size(); i += (tapes.size() + most - 1) / most) {
    texts.push_back(tapes[i].text);
  }
  return texts;
}

std::vector<double> figures_in_browser(const Game& game, const char* work,
                                       const std::vector<std::string>& tapes) {
  std::vector<double> figures;
  for (const std::string& answer :
       web::ask_browser(web_module_beside(runner_program(), game.name), work, tapes)) {
    if (!to_number(answer)) {
      throw BadInput("in the browser: " + answer);
    }
    figures.push_back(*to_number(answer));
  }
  return figures;
}

Figure web_steps(const Project& project, const Game& game) {
  std::vector<std::string> tapes;
  for (const std::string& text :
       some_texts(web::whole_witnesses(project, game), most_replayed_tapes)) {
    tapes.insert(tapes.end(), replays, fmt::format("{}wait {}\n", text, idle_ticks));
  }
  const auto sum_of_medians = [](const std::vector<double>& seconds) {
    double sum = 0;
    for (auto first = seconds.begin(); first != seconds.end(); first += replays) {
      sum += median_of({first, first + replays});
    }
    return sum;
  };
  const std::vector<double> native = in_worker(project, [&] {
    std::vector<double> seconds(tapes.size());
    std::ranges::transform(tapes, seconds.begin(), [&](const std::string& tape) {
      return wall_seconds_of([&] { hash_trail(project, tape); });
    });
    return seconds;
  });
  return {"replaying " + game.name + " in Chromium", "s",
          sum_of_medians(figures_in_browser(game, timed_replay, tapes)), sum_of_medians(native),
          "the same witnesses natively, both with their invariants"};
}

Figure web_frames(const Project& project, const Game& game) {
  std::vector<std::string> moments;
  for (const std::string& text : some_texts(web::whole_scenes(project, game), most_timed_scenes)) {
    for (std::size_t at = 0; (at = text.find("\nshot ", at + 1)) != std::string::npos;) {
      moments.push_back(text.substr(0, at) + "\nsize 1280 720\n");
    }
  }
  std::vector<double> frames = figures_in_browser(game, timed_frame, moments);
  frames.push_back(0);
  return {"a 1280x720 frame of " + game.name + " in Chromium", "ms", std::ranges::max(frames),
          std::nullopt, "to build and submit the slowest of its scenes"};
}

}  // namespace

std::vector<Figure> measure_web(const Options& options) {
  std::vector<Figure> figures;
  for (const GameEntry* entry : options.games) {
    build_web_module(runner_program(), entry->game.name);
    figures.push_back(web_steps(options.project, entry->game));
    figures.push_back(web_frames(options.project, entry->game));
  }
  return figures;
}

}  // namespace playproof::bench
