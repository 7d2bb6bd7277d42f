#include <cstdlib>

#include "bench/bench.hpp"
#include "bench/timing.hpp"
#include "core/interpreter.hpp"
#include "layers/golden/shoot.hpp"
#include "project/tape_file.hpp"
#include "render/context.hpp"
#include "render/gl.hpp"
#include "render/renderer.hpp"

namespace playproof::bench {
namespace {

constexpr int frames_per_moment = 9;

/// The slowest of the moments that a game's scenes photograph, in milliseconds.
double slowest_frame(const Project& project, const Game& game) {
  // Mesa then takes every call and draws nothing, as a GPU's driver would leave that to the GPU.
  setenv("GALLIUM_NOOP", "1", 1);
  const std::unique_ptr<render::Context> context = render::open_egl();
  Renderer renderer(context->loader());
  const render::Gl gl(context->loader());
  DrawList list;
  double slowest = 0;
  const auto time_frames = [&](const std::string& /*name*/, const Session& session, View view) {
    view.window = {1280, 720};
    std::vector<double> samples;
    std::generate_n(std::back_inserter(samples), frames_per_moment, [&] {
      return processor_seconds_of([&] {
        list.reset(view);
        session.instance().draw(view, list);
        renderer.draw(list);
        // Like a swap, this lets the driver free the buffers of the frame before.
        gl.finish();
      });
    });
    slowest = std::max(slowest, 1000 * median_of(samples));
  };
  for (const SceneTape& scene : scenes_of(project, game)) {
    Interpreter interpreter(project, folder_of(scene.tape), {.shot = time_frames});
    set_up_for(scene, game, interpreter);
    play_tape(interpreter, scene.tape);
  }
  return slowest;
}

}  // namespace

std::vector<Figure> measure_frames(const Options& options) {
  std::vector<Figure> figures;
  for (const GameEntry* entry : options.games) {
    const double slowest = in_worker(options.project, [&] {
                             return std::vector{slowest_frame(options.project, entry->game)};
                           }).front();
    if (slowest > 0) {
      figures.push_back({"a 1280x720 frame of " + entry->game.name, "ms", slowest, std::nullopt,
                         "to build and submit the slowest of its scenes"});
    }
  }
  return figures;
}

}  // namespace playproof::bench
