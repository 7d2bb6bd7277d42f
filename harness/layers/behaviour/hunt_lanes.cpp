#include "layers/behaviour/hunt_lanes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/stages.hpp"
#include "core/tape/format.hpp"
#include "explore/lanes.hpp"
#include "host/tape_file.hpp"
#include "host/worker.hpp"
#include "layers/behaviour/script.hpp"
#include "layers/behaviour/tour.hpp"
#include "layers/golden/scene.hpp"

namespace playproof::behaviour {
namespace {

/// Fixed, so that what is found does not depend on the number of workers.
constexpr std::size_t fewest_hunt_lanes = 2;

bool opens_in(const Portrait& portrait, const std::string& stage) {
  const auto found = std::ranges::find(portrait.stages, stage, &Portrait::Stage::name);
  return found != portrait.stages.end() && found->opens;
}

std::vector<Tape> stored_tapes(const Inquest& inquest, std::vector<std::string>& notes) {
  std::vector<Tape> tapes;
  for (const fs::path& folder : {inquest.project.witnesses_folder(inquest.game),
                                 inquest.project.corpus_folder(inquest.game)}) {
    for (const fs::path& file : files_below(folder, ".tape")) {
      try {
        tapes.push_back(read_tape(file));
      } catch (const BadInput& error) {
        notes.push_back(fmt::format("A tape was not replayed: {}", error.what()));
      }
    }
  }
  for (const SceneTape& scene : scenes_of(inquest.project, inquest.game)) {
    if (scene.error.empty()) {
      tapes.emplace_back(scene.tape).setup.stage = scene.stage;
    } else {
      notes.push_back("A scene was not replayed: " + scene.error);
    }
  }
  for (Tape& tape : tapes) {
    tape.setup.game = inquest.game.name;
    tape.setup.finding.clear();
  }
  return tapes;
}

std::vector<Trail> guides_of(const Inquest& inquest, std::vector<std::string>& notes) {
  const std::vector<Tape> tapes = stored_tapes(inquest, notes);
  std::vector<Task> tasks;
  tasks.reserve(tapes.size());
  for (const Tape& tape : tapes) {
    tasks.push_back(
        {[&] { return encode(plain_tapes_of(inquest.project, tape, tape.setup)); }, "plain"});
  }
  std::vector<TaskOutcome> outcomes(tasks.size());
  run_tasks(tasks, {1, inquest.project.settings().hang_seconds},
            [&](std::size_t index, TaskOutcome outcome) { outcomes[index] = std::move(outcome); });

  std::vector<Trail> guides;
  for (std::size_t i = 0; i < tapes.size(); ++i) {
    if (outcomes[i].death) {
      notes.push_back(
          fmt::format("{} was not replayed: {}", tapes[i].file, outcomes[i].death->cause));
      continue;
    }
    for (const std::string& text : decode<std::vector<std::string>>(outcomes[i].answer)) {
      guides.push_back(trail_of(parse_tape(text, tapes[i].file), inquest.game.ticks_per_second));
    }
  }
  return guides;
}

/// Gives the last of the lanes, which asks for no stage, a guide through those of the others.
void add_tour(const Inquest& inquest, std::vector<Lane>& lanes) {
  std::vector<std::string> stages;
  std::vector<Trail> guides;
  for (const Lane& lane : std::span(lanes).first(lanes.size() - 1)) {
    stages.push_back(lane.setup.stage);
    guides.insert(guides.end(), lane.guides.begin(), lane.guides.end());
  }
  Trail tour{.setup = lanes.back().setup, .opening = std::string(start_opening)};
  // A crash on the way is met again on its own stage.
  tour.route = ask_worker([&] { return tour_of(inquest.project, inquest.game, stages, guides); },
                          inquest.project.settings().hang_seconds)
                   .answer;
  if (tour.route.ticks > 0) {
    lanes.back().guides.push_back(std::move(tour));
  }
}

}  // namespace

std::vector<Lane> hunt_lanes(const Inquest& inquest, std::vector<std::string>& notes) {
  std::vector<Lane> kinds;
  for (const Portrait::Stage& stage : inquest.after.stages) {
    if (stage.opens && opens_in(inquest.before, stage.name)) {
      kinds.push_back({.setup = setup_for(inquest.project, inquest.game, stage.name)});
    }
  }
  // With no stage asked for, a game may open on screens that no stage shows.
  const bool has_stages = !kinds.empty() && !kinds.front().setup.stage.empty();
  if (has_stages) {
    kinds.push_back({.setup = {.game = inquest.game.name}});
  }
  std::vector<Lane> apart;
  for (Trail& guide : guides_of(inquest, notes)) {
    TapeSetup setup = guide.setup;
    setup.seed.reset();
    const bool is_plain = !has_cheats(guide) && !setup.stage_text;
    const bool is_shared =
        setup.stage.empty() || setup.stage_text || opens_in(inquest.before, setup.stage);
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
    add_tour(inquest, kinds);
  }
  std::vector<Lane> lanes = seeded(kinds, inquest.options.seed, fewest_hunt_lanes);
  std::ranges::move(seeded(apart, ~inquest.options.seed, 1), std::back_inserter(lanes));
  return lanes;
}

}  // namespace playproof::behaviour
