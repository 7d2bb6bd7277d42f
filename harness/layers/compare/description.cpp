#include "layers/compare/description.hpp"

#include <algorithm>

#include "playproof/detail/digest.hpp"

#include "core/session.hpp"
#include "project/jobs/survey.hpp"

namespace playproof::compare {

GameDescription description_of(const Project& project, const std::string& game_name,
                               HostTraits host_traits) {
  GameDescription description;
  for (const GameEntry& entry : project.games()) {
    description.games.push_back(entry.game.name);
  }
  if (std::ranges::count(description.games, game_name) == 0) {
    return description;
  }
  const Game& game = project.game(game_name);
  description.keys = game.controls.keys;
  description.axes = game.controls.axes;
  description.pointer = game.controls.pointer;
  description.traits = host_traits(game);
  description.traits.insert(description.traits.begin(),
                            {{"ticks a second", std::to_string(game.ticks_per_second)},
                             {"default seed", std::to_string(game.default_seed)}});
  for (const StageSurvey& stage : survey_stages(project, game)) {
    const std::string text = stage.file.empty() ? "" : project.read_stage(stage.file);
    description.stages.push_back({stage.name, digest_values(text), !stage.death});
    if (!stage.death && description.shape.size == 0) {
      const auto shape = [&] {
        return shape_of(Session(project, stage.setup).instance().fields().type());
      };
      description.shape = ask_worker(shape, project.settings().hang_seconds).answer;
    }
    description.traits.push_back(
        {"the stage", stage.death ? "does not open" : "opens", stage.name});
  }
  return description;
}

}  // namespace playproof::compare
