#include "layers/behaviour/portrait.hpp"

#include <algorithm>

#include "playproof/detail/digest.hpp"

#include "core/session.hpp"
#include "host/survey.hpp"

namespace playproof::behaviour {

Portrait portrait_of(const Project& project, const std::string& game_name, HostTraits host_traits) {
  Portrait portrait;
  for (const GameEntry& entry : project.games()) {
    portrait.games.push_back(entry.game.name);
  }
  if (std::ranges::count(portrait.games, game_name) == 0) {
    return portrait;
  }
  const Game& game = project.game(game_name);
  portrait.keys = game.controls.keys;
  portrait.axes = game.controls.axes;
  portrait.pointer = game.controls.pointer;
  portrait.traits = host_traits(game);
  portrait.traits.insert(portrait.traits.begin(),
                         {{"ticks a second", std::to_string(game.ticks_per_second)},
                          {"default seed", std::to_string(game.default_seed)}});
  for (const StageSurvey& stage : survey_stages(project, game)) {
    const std::string text = stage.file.empty() ? "" : project.read_stage(stage.file);
    portrait.stages.push_back({stage.name, digest_values(text), !stage.death});
    if (!stage.death && portrait.shape.size == 0) {
      const auto shape = [&] {
        return shape_of(Session(project, stage.setup).instance().fields().type());
      };
      portrait.shape = ask_worker(shape, project.settings().hang_seconds).answer;
    }
    portrait.traits.push_back({"the stage", stage.death ? "does not open" : "opens", stage.name});
  }
  return portrait;
}

}  // namespace playproof::behaviour
