#include "layers/golden/scene.hpp"

#include <map>
#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/stages.hpp"
#include "layers/golden/scene_options.hpp"
#include "project/build/provenance.hpp"
#include "project/manifest.hpp"
#include "project/tape_file.hpp"

namespace playproof {
namespace {

constexpr std::string_view stage_placeholder = "{stage}";

SceneTape read_scene(const Game& game, const fs::path& file, const std::string& name) {
  SceneTape scene{.name = name, .tape = read_tape(file)};
  const Tape& tape = scene.tape;
  const Place place{.file = shown(file)};
  scene.options = parse_scene_options(tape);
  scene.stage = tape.setup.stage;
  const auto names_stage = [](const std::string& shot) {
    return shot.find(stage_placeholder) != std::string::npos;
  };
  scene.for_each_stage = std::ranges::any_of(tape.shot_names, names_stage);
  if (!tape.setup.game.empty() && !same_name(tape.setup.game, game.name)) {
    throw BadInput(place,
                   fmt::format("a scene of {} is among those of {}", tape.setup.game, game.name));
  }
  if (scene.for_each_stage && !scene.stage.empty()) {
    throw BadInput(
        place, "a scene with {stage} in a shot's name serves every stage; remove its stage line");
  }
  if (tape.shot_names.empty() && scene.options.every == 0) {
    throw BadInput(place, "the scene checks nothing; add: shot NAME");
  }
  return scene;
}

void refuse_shared_goldens(std::vector<SceneTape>& scenes) {
  std::map<std::string, std::string> owners;
  for (SceneTape& scene : scenes) {
    for (const std::string& golden : scene.goldens()) {
      // Some file systems do not tell case apart.
      const auto [owner, fresh] = owners.emplace(lower_case(golden), scene.name);
      if (!fresh) {
        scene = {.name = scene.name,
                 .error = fmt::format("{}: the shot \"{}\" is already taken in the scene {}",
                                      scene.tape.file, golden, owner->second)};
        break;
      }
    }
  }
}

}  // namespace

std::string SceneTape::shot_name(std::string written) const {
  for (std::size_t at = 0; (at = written.find(stage_placeholder, at)) != std::string::npos;
       at += stage.size()) {
    written.replace(at, stage_placeholder.size(), stage);
  }
  return written;
}

std::vector<std::string> SceneTape::goldens() const {
  std::vector<std::string> names;
  if (!options.rules_only) {
    std::ranges::transform(tape.shot_names, std::back_inserter(names),
                           [&](const std::string& written) { return shot_name(written); });
  }
  return names;
}

std::vector<SceneTape> scenes_of(const Project& project, const Game& game) {
  const fs::path folder = project.golden_folder(game);
  std::vector<SceneTape> scenes;
  for (const fs::path& file : files_below(folder, ".tape")) {
    const std::string name = file.lexically_relative(folder).replace_extension().string();
    try {
      SceneTape scene = read_scene(game, file, name);
      if (!scene.for_each_stage) {
        scenes.push_back(std::move(scene));
        continue;
      }
      for (const std::string& stage : stage_names(project, game)) {
        scene.stage = stage;
        scene.name = fmt::format("{}/{}", name, stage);
        scenes.push_back(scene);
      }
    } catch (const BadInput& error) {
      scenes.push_back({.name = name, .error = error.what()});
    }
  }
  refuse_shared_goldens(scenes);
  return scenes;
}

std::string shot_check_name(const SceneTape& scene, const std::string& shot) {
  const bool says_it = scene.name == shot || scene.name.ends_with("/" + shot);
  return says_it ? scene.name : fmt::format("{}/{}", scene.name, shot);
}

std::string sources_of_scene(const Project& project, const Game& game, const SceneTape& scene) {
  std::vector<fs::path> files = own_provenance(project.root()).written_files_of_play(game.name);
  std::ranges::copy(files_below(project.game_folder(game), ".png"), std::back_inserter(files));
  files.push_back(fs::weakly_canonical(fs::absolute(scene.tape.file)));
  for (const StageSource& stage : project.stage_files(game)) {
    if (scene.stage.empty() || same_name(stage.name, scene.stage)) {
      files.push_back(fs::absolute(stage.file));
    }
  }
  return digest_of_bytes(manifest(project, files));
}

GoldenFiles files_of(const fs::path& folder, const std::string& shot) {
  return {folder / (shot + ".png"), folder / (shot + ".json")};
}

std::vector<fs::path> orphans_of(const Project& project, const Game& game) {
  const fs::path folder = project.golden_folder(game);
  std::set<fs::path> owned;
  for (const SceneTape& scene : scenes_of(project, game)) {
    if (!scene.error.empty()) {
      throw BadInput("orphans cannot be told while a scene is unreadable: " + scene.error);
    }
    for (const std::string& golden : scene.goldens()) {
      const GoldenFiles files = files_of(folder, golden);
      owned.insert({files.picture, files.record});
    }
  }
  std::vector<fs::path> orphans;
  for (const char* extension : {".png", ".json"}) {
    std::ranges::copy_if(
        files_below(folder, extension), std::back_inserter(orphans),
        [&](const fs::path& file) { return !owned.contains(file) && !project.ignores(file); });
  }
  std::ranges::sort(orphans);
  return orphans;
}

}  // namespace playproof
