#include "layers/compare/hunt_lanes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/stages.hpp"
#include "core/tape/format.hpp"
#include "explore/run/lanes.hpp"
#include "layers/compare/script.hpp"
#include "layers/compare/tour.hpp"
#include "layers/golden/scene.hpp"
#include "platform/workers/worker.hpp"
#include "project/tape_file.hpp"

namespace playproof::compare {
namespace {

/// Fixed, so that what is found does not depend on the number of workers.
constexpr std::size_t fewest_hunt_lanes = 2;

bool opens_in(const GameDescription& description, const std::string& stage) {
  const auto found = std::ranges::find(description.stages, stage, &GameDescription::Stage::name);
  return found != description.stages.end() && found->opens;
}

std::vector<Tape> stored_tapes(const BuildPair& builds, std::vector<std::string>& notes) {
  std::vector<Tape> tapes;
  for (const fs::path& folder :
       {builds.project.witnesses_folder(builds.game), builds.project.corpus_folder(builds.game)}) {
    for (const fs::path& file : files_below(folder, ".tape")) {
      try {
        tapes.push_back(read_tape(file));
      } catch (const BadInput& error) {
        notes.push_back(fmt::format("A tape was not replayed: {}", error.what()));
      }
    }
  }
  for (const SceneTape& scene : scenes_of(builds.project, builds.game)) {
    if (scene.error.empty()) {
      tapes.emplace_back(scene.tape).setup.stage = scene.stage;
    } else {
      notes.push_back("A scene was not replayed: " + scene.error);
    }
  }
  for (Tape& tape : tapes) {
    tape.setup.game = builds.game.name;
    tape.setup.finding.clear();
  }
  return tapes;
}

std::vector<Trail> guides_of(const BuildPair& builds, std::vector<std::string>& notes) {
  const std::vector<Tape> tapes = stored_tapes(builds, notes);
  std::vector<Task> tasks;
  tasks.reserve(tapes.size());
  for (const Tape& tape : tapes) {
    tasks.push_back(
        {[&] { return encode(plain_tapes_of(builds.project, tape, tape.setup)); }, "plain"});
  }
  std::vector<TaskOutcome> outcomes(tasks.size());
  run_tasks(tasks, {1, builds.project.settings().hang_seconds},
            [&](std::size_t index, TaskOutcome outcome) { outcomes[index] = std::move(outcome); });

  std::vector<Trail> guides = way_into_play(builds.project, builds.game);
  for (std::size_t i = 0; i < tapes.size(); ++i) {
    if (outcomes[i].death) {
      notes.push_back(
          fmt::format("{} was not replayed: {}", tapes[i].file, outcomes[i].death->cause));
      continue;
    }
    for (const std::string& text : decode<std::vector<std::string>>(outcomes[i].answer)) {
      guides.push_back(trail_of(parse_tape(text, tapes[i].file), builds.game.ticks_per_second));
    }
  }
  return guides;
}

/// Gives the last of the lanes, which asks for no stage, a guide through those of the others.
void add_tour(const BuildPair& builds, std::vector<Lane>& lanes) {
  std::vector<std::string> stages;
  std::vector<Trail> guides;
  for (const Lane& lane : std::span(lanes).first(lanes.size() - 1)) {
    stages.push_back(lane.setup.stage);
    guides.insert(guides.end(), lane.guides.begin(), lane.guides.end());
  }
  Trail tour{.setup = lanes.back().setup, .opening = std::string(start_opening)};
  // A crash on the way is met again on its own stage.
  tour.route = ask_worker([&] { return tour_of(builds.project, builds.game, stages, guides); },
                          builds.project.settings().hang_seconds)
                   .answer;
  if (tour.route.ticks > 0) {
    lanes.back().guides.push_back(std::move(tour));
  }
}

}  // namespace

std::vector<Lane> hunt_lanes(const BuildPair& builds, std::vector<std::string>& notes) {
  std::vector<Lane> kinds;
  for (const GameDescription::Stage& stage : builds.after.stages) {
    if (stage.opens && opens_in(builds.before, stage.name)) {
      kinds.push_back({.setup = setup_for(builds.project, builds.game, stage.name)});
    }
  }
  // With no stage asked for, a game may open on screens that no stage shows.
  const bool has_stages = !kinds.empty() && !kinds.front().setup.stage.empty();
  if (has_stages) {
    kinds.push_back({.setup = {.game = builds.game.name}});
  }
  std::vector<Lane> apart;
  for (Trail& guide : guides_of(builds, notes)) {
    TapeSetup setup = guide.setup;
    setup.seed.reset();
    const bool is_plain = !has_cheats(guide) && !setup.stage_text;
    const bool is_shared =
        setup.stage.empty() || setup.stage_text || opens_in(builds.before, setup.stage);
    std::vector<Lane>& lanes = is_plain ? kinds : apart;
    const auto own = std::ranges::find(lanes, format_setup(setup),
                                       [](const Lane& lane) { return format_setup(lane.setup); });
    if (own != lanes.end()) {
      own->guides.push_back(std::move(guide));
    } else if (!is_plain && is_shared) {
      apart.push_back({.setup = setup, .guides = {std::move(guide)}, .stays_near = true});
    }
  }
  if (has_stages) {
    add_tour(builds, kinds);
  }
  std::vector<Lane> lanes = seeded(kinds, builds.options.seed, fewest_hunt_lanes);
  std::ranges::move(seeded(apart, ~builds.options.seed, 1), std::back_inserter(lanes));
  return lanes;
}

}  // namespace playproof::compare
