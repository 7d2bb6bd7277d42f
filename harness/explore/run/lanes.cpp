#include "explore/run/lanes.hpp"

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/rng.hpp"
#include "playproof/words.hpp"

#include "core/fit.hpp"
#include "core/interpreter.hpp"
#include "core/stages.hpp"
#include "explore/probes/finding.hpp"
#include "platform/log.hpp"
#include "platform/workers/worker.hpp"
#include "project/tape_file.hpp"

namespace playproof {
namespace {

/// A tape that cannot be read is for the layer that owns it to judge.
std::vector<Trail> readable_guides(const Project& project, const Game& game,
                                   std::span<const fs::path> more) {
  std::vector<fs::path> files = files_below(project.witnesses_folder(game), ".tape");
  std::ranges::copy(files_below(project.corpus_folder(game), ".tape"), std::back_inserter(files));
  std::ranges::copy(more, std::back_inserter(files));
  std::vector<Trail> guides;
  for (const fs::path& file : files) {
    try {
      const Tape tape = read_tape(file);
      check_length(project, tape);
      if (!tape.cheats && same_name(tape.setup.game, game.name)) {
        guides.push_back(trail_of(tape, game.ticks_per_second));
      }
    } catch (const BadInput& error) {
      log_warning(fmt::format("{}; play does not set out from it", error.what()));
    }
  }
  // An opening that waits for something can fail once the game changes, through no fault of it.
  std::erase_if(
      guides, [](const Trail& guide) { return guide.opening.find("until") != std::string::npos; });
  return guides;
}

}  // namespace

std::vector<Trail> way_into_play(const Project& project, const Game& game) {
  if (!game.is_program || !project.inspection(game).found ||
      !project.inspection(game).found->way_in) {
    return {};
  }
  return {
      {{.game = game.name}, std::string(start_opening), *project.inspection(game).found->way_in}};
}

std::vector<Trail> guides_from_launch(const Project& project, const Game& game) {
  std::vector<Trail> guides =
      game.is_program ? readable_guides(project, game, {}) : std::vector<Trail>();
  std::erase_if(guides, [](const Trail& guide) { return !guide.setup.stage.empty(); });
  std::ranges::move(way_into_play(project, game), std::back_inserter(guides));
  for (const StageSource& stage :
       game.is_program ? project.stage_files(game) : std::vector<StageSource>()) {
    const auto played = [&] {
      Interpreter interpreter(project, "");
      Tape tape = parse_tape(stage.text, stage.file);
      if (tape.setup.game.empty()) {
        interpreter.execute(command::Game{game.name});
      }
      play_tape(interpreter, tape);
      return std::pair(interpreter.route(), *interpreter.setup().seed);
    };
    // Only playing it tells how long its `until` waits.
    const TaskOutcome outcome = run_isolated(
        [&] {
          const auto [route, seed] = played();
          return encode(route, seed);
        },
        project.settings().hang_seconds);
    if (!outcome.death) {
      Trail& guide = guides.emplace_back(
          Trail{.setup = {.game = game.name, .seed = 0}, .opening = std::string(start_opening)});
      decode_into(outcome.answer, guide.route, *guide.setup.seed);
    }
  }
  return guides;
}

std::vector<Lane> seeded(const std::vector<Lane>& kinds, std::uint32_t seed, std::size_t fewest) {
  std::vector<Lane> lanes;
  while (!kinds.empty() && lanes.size() < fewest) {
    lanes.insert(lanes.end(), kinds.begin(), kinds.end());
  }
  Rng rng{Rng{seed}.next_bits()};
  for (Lane& lane : lanes) {
    lane.seed = rng.next_bits();
  }
  return lanes;
}

std::string digest_of(std::span<const Lane> lanes) {
  std::string text;
  for (const Lane& lane : lanes) {
    text += format_setup(lane.setup) + std::to_string(lane.seed);
    for (const Trail& guide : lane.guides) {
      text += text_of(guide);
    }
  }
  return hash_text(digest_values(text));
}

std::string stage_of(const Lane& lane) {
  return lane.setup.stage.empty() ? std::string(default_stage_name) : lane.setup.stage;
}

std::vector<Lane> lanes_for(const GamePlan& plan, std::uint32_t seed, std::size_t fewest,
                            std::span<const fs::path> more_guides) {
  std::vector<Lane> kinds;
  for (const StageSurvey& stage : plan.stages) {
    if (!stage.death) {
      kinds.push_back({.setup = stage.setup});
    }
  }
  // With no stage asked for, a game may open on screens that no stage shows.
  if (plan.all_stages && kinds.size() == plan.stages.size() &&
      stage_of(kinds.front()) != default_stage_name) {
    kinds.push_back({.setup = {.game = plan.game().name}});
  }
  prepare_search(plan.project, plan.game());
  std::vector<Trail> guides = readable_guides(plan.project, plan.game(), more_guides);
  std::ranges::move(way_into_play(plan.project, plan.game()), std::back_inserter(guides));
  for (Lane& lane : kinds) {
    lane.is_of_program = plan.game().is_program;
    std::ranges::copy_if(guides, std::back_inserter(lane.guides), [&](const Trail& guide) {
      return same_name(stage_of({.setup = guide.setup}), stage_of(lane)) &&
             guide.setup.stage_text == lane.setup.stage_text;
    });
  }
  return seeded(kinds, seed, fewest);
}

std::vector<Lane> lanes_near(const Project& project, const Game& game, const Tape& tape,
                             std::uint32_t seed, std::size_t count) {
  if (!tape.setup.game.empty() && !same_name(tape.setup.game, game.name)) {
    throw BadInput(
        fmt::format("{} is a tape of {}, not of {}", tape.file, tape.setup.game, game.name));
  }
  check_length(project, tape);
  const Trail guide = trail_of(tape, game.ticks_per_second);
  TapeSetup setup = guide.setup;
  if (!setup.stage_text) {
    setup = setup_for(project, game, setup.stage, folder_of(tape));
    setup.seed = guide.setup.seed;
    setup.tunes = guide.setup.tunes;
  }
  setup.game = game.name;
  return seeded({{.setup = setup, .guides = {guide}, .stays_near = true}}, seed, count);
}

}  // namespace playproof
