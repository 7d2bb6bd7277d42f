#include "layers/web/tapes.hpp"

#include <limits>

#include "core/stages.hpp"
#include "core/tape/format.hpp"
#include "layers/golden/scene.hpp"
#include "project/tape_file.hpp"

namespace playproof::web {
namespace {

std::string whole_text(const Project& project, const Game& game, const Tape& tape,
                       const std::string& stage) {
  TapeSetup setup = tape.setup;
  setup.game = game.name;
  if (!setup.stage_text) {
    const TapeSetup chosen = setup_for(project, game, stage, folder_of(tape));
    setup.stage = chosen.stage;
    setup.stage_text = chosen.stage_text;
  }
  return format_setup(setup) + commands_of(tape.text, std::numeric_limits<int>::max());
}

}  // namespace

std::vector<WholeTape> whole_witnesses(const Project& project, const Game& game) {
  std::vector<WholeTape> tapes;
  const fs::path folder = project.witnesses_folder(game);
  for (const fs::path& file : files_below(folder, ".tape")) {
    const Tape tape = read_tape(file);
    tapes.push_back({"witness/" + file.lexically_relative(folder).replace_extension().string(),
                     tape.setup.stage, whole_text(project, game, tape, tape.setup.stage)});
  }
  return tapes;
}

std::vector<WholeTape> whole_scenes(const Project& project, const Game& game) {
  std::vector<WholeTape> tapes;
  for (const SceneTape& scene : scenes_of(project, game)) {
    if (!scene.error.empty()) {
      throw BadInput(scene.error);
    }
    tapes.push_back(
        {"scene/" + scene.name, scene.stage, whole_text(project, game, scene.tape, scene.stage)});
  }
  return tapes;
}

}  // namespace playproof::web
