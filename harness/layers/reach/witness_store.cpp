#include "layers/reach/witness_store.hpp"

#include <set>

#include <fmt/core.h>
#include <unistd.h>

#include "playproof/words.hpp"

#include "core/stages.hpp"
#include "layers/reach/landmarks.hpp"
#include "layers/reach/plan.hpp"
#include "layers/reach/route_tape.hpp"
#include "layers/reach/trial.hpp"
#include "layers/reach/witness.hpp"
#include "platform/codec.hpp"
#include "platform/log.hpp"
#include "project/jobs/check.hpp"
#include "project/own_files.hpp"
#include "project/strays.hpp"
#include "project/tape_file.hpp"

namespace playproof::reach {
namespace {

struct WitnessFile {
  std::string file;
  std::string text;
};
PLAYPROOF_FIELDS(WitnessFile, file, text)

/// A recording from launch passes a title screen first, and the round opens on one of its first
/// inputs. These are the routes that it may come to from `start`.
std::vector<Route> readings_of(const Recording& recording) {
  constexpr std::size_t most_menu_inputs = 64;
  std::vector<Route> routes{recording.route};
  for (const std::int64_t moment : input_moments(recording.route)) {
    if (recording.started || routes.size() > 2 * most_menu_inputs) {
      break;
    }
    routes.push_back(without_ticks(recording.route, 0, moment));
    routes.push_back(without_ticks(recording.route, 0, moment + 1));
  }
  return routes;
}

struct Claim {
  std::size_t goal = 0;
  Route route;
};

/// The goal that is reached last; a target only if there is no other.
std::optional<Claim> best_claim(Session& session, const Recording& recording,
                                const std::string& wanted) {
  const BoundSearch& search = session.instance().search();
  const auto rank = [&](const Claim& claim) {
    return std::pair(!search.goals[claim.goal].at, claim.route.ticks);
  };
  std::optional<Claim> best;
  for (const Route& route :
       session.game().is_program ? std::vector{recording.route} : readings_of(recording)) {
    for (std::size_t index = 0; index < search.goals.size(); ++index) {
      const Goal& goal = search.goals[index].goal;
      const bool eligible = !goal.forbidden && (wanted.empty() || same_name(goal.name, wanted)) &&
                            goal.seed.value_or(session.game().default_seed) == session.setup().seed;
      Trial trial(session, Referee(search, index, ActorSet(search, goal.only)));
      if (eligible && trial.adopt(route) &&
          (!best || rank({index, trial.route()}) >= rank(*best))) {
        best = {index, trial.route()};
      }
    }
  }
  return best;
}

void check_goal_exists(const BoundSearch& search, const std::string& wanted) {
  std::vector<std::string> names;
  names.reserve(search.goals.size());
  for (const BoundSearch::BoundGoal& bound : search.goals) {
    names.push_back(bound.goal.name);
  }
  const auto is_it = [&](const std::string& name) { return same_name(name, wanted); };
  if (!wanted.empty() && std::ranges::none_of(names, is_it)) {
    throw BadInput(unknown_name("goal", wanted, names));
  }
}

WitnessFile designers_witness(const Project& project, const Tape& tape, const std::string& wanted) {
  const Place place{.file = tape.file};
  const Recording recording = recording_of(project, tape);
  if (recording.failure) {
    throw BadInput(place, to_string(*recording.failure));
  }
  if (recording.setup.stage_text) {
    throw BadInput(place, "only the project's own stages have witnesses, and this is another");
  }
  const Game& game = project.game(recording.setup.game);
  const std::string& named = recording.setup.stage;
  if (game.is_program && !named.empty()) {
    throw BadInput(place, "a program's witness begins at its launch, so record it with no stage");
  }
  const std::string stage = named.empty() ? stage_names(project, game).front() : named;
  TapeSetup setup = setup_for(project, game, stage);
  setup.seed = recording.setup.seed;
  Session session(project, setup);
  check_goal_exists(session.instance().search(), wanted);
  const std::optional<Claim> claim = best_claim(session, recording, wanted);
  if (!claim) {
    throw BadInput(place, fmt::format("from the start of stage {} with seed {}, it reaches {}; "
                                      "with --guide, searches set out from it all the same",
                                      stage, *setup.seed,
                                      wanted.empty() ? "no goal" : "no goal called " + wanted));
  }
  const std::string& goal = session.instance().search().goals[claim->goal].goal.name;
  return {project.witnesses_folder(game) / witness_path(stage, goal, Author::designer),
          route_tape(session.setup(), claim->route, "A designer's route to " + goal + ".") +
              landmarks_of(session, claim->route)};
}

WitnessFile guide_from(const Project& project, const Tape& tape) {
  const Recording recording = recording_of(project, tape);
  const Game& game = project.game(recording.setup.game);
  if (recording.failure) {
    throw BadInput({.file = tape.file}, to_string(*recording.failure));
  }
  return {guides_folder(project, game) /
              (safe_file_name(fs::path(tape.file).stem().string()) + ".tape"),
          format_setup(recording.setup) + format_comment("A guide for searches.") +
              (recording.started || game.is_program ? "start\n" : "") +
              format_route(recording.route)};
}

bool repair_works(const Project& project, const StageSurvey& stage, std::size_t goal,
                  const fs::path& file) {
  const auto try_it = [&] {
    const Recording recording = recording_of(project, read_tape(file));
    const Goal declared = Session(project, stage.setup).instance().search().goals.at(goal).goal;
    Session session(project, setup_of_goal(stage.setup, declared));
    const BoundSearch& search = session.instance().search();
    Trial trial(session, Referee(search, goal, ActorSet(search, declared.only)));
    return !recording.failure && trial.adopt(recording.route);
  };
  return ask_worker(try_it, project.settings().hang_seconds).answer;
}

/// Whether nothing that a person made would go with it: a search wrote it, or it has no commands.
bool is_expendable(const fs::path& file) {
  if (!fs::is_regular_file(fs::symlink_status(file)) || file.stem().extension() == ".designer") {
    return false;
  }
  std::string text = read_file(file);
  std::erase(text, '\r');
  const auto is_heading = [](std::string_view line) {
    return line.empty() || line.starts_with("game ") || line.starts_with("playproof ");
  };
  return (has_tape_heading(text) && text.find("\n# Reaches ") != std::string::npos) ||
         std::ranges::all_of(split(text, '\n'), is_heading);
}

void store_repairs(const Project& project, const Game& game, const StageSurvey& stage,
                   const fs::path& repairs, WitnessUpdate& update) {
  for (std::size_t goal = 0; goal < stage.goals.size(); ++goal) {
    const fs::path path = witness_path(stage.name, stage.goals[goal].name, Author::search);
    const fs::path stored = project.witnesses_folder(game) / path;
    if (!fs::exists(repairs / path) ||
        (fs::exists(stored) && read_file(stored) == read_file(repairs / path))) {
      continue;
    }
    if (repair_works(project, stage, goal, repairs / path)) {
      store_found_witness(stored, read_file(repairs / path));
      update.stored.push_back(stored);
    } else {
      update.refused.push_back(repairs / path);
    }
  }
}

void drop_orphan(const fs::path& file, const fs::path& folder, WitnessUpdate& update) {
  if (!is_expendable(file) || !lies_within(fs::canonical(file), fs::canonical(folder))) {
    update.kept.push_back(file);
    return;
  }
  std::error_code error;
  if (!fs::remove(file, error)) {
    throw BadInput({.file = shown(file)}, "cannot remove it: " + error.message());
  }
  update.dropped.push_back(file);
  // This succeeds only if it is now an empty folder, and not for a link to one.
  rmdir(file.parent_path().c_str());
}

}  // namespace

std::vector<fs::path> orphaned_witnesses(const Project& project, const Game& game,
                                         std::span<const StageSurvey> stages) {
  const fs::path folder = project.witnesses_folder(game);
  std::set<fs::path> owned;
  for (const StageSurvey& stage : stages) {
    // Nothing is known of the goals of a stage that does not open.
    if (stage.death) {
      owned.insert((folder / witness_path(stage.name, "any", Author::search)).parent_path());
    }
    for (const StageSurvey::GoalEntry& goal : stage.goals) {
      owned.insert(folder / witness_path(stage.name, goal.name, Author::search));
      owned.insert(folder / witness_path(stage.name, goal.name, Author::designer));
    }
  }
  std::vector<fs::path> files = files_below(folder, ".tape");
  std::erase_if(files, [&](const fs::path& file) {
    return owned.contains(file) || owned.contains(file.parent_path()) || project.ignores(file);
  });
  return files;
}

void store_found_witness(const fs::path& file, std::string_view tape) {
  if (fs::exists(fs::symlink_status(file)) && !is_expendable(file)) {
    // The gate lets a backup of this name lie beside its file.
    const fs::path backup = file.string() + "~";
    if (fs::exists(fs::symlink_status(backup))) {
      throw BadInput({.file = shown(file)},
                     "no search wrote it, so it is not replaced; move it, or keep it with "
                     "witness add");
    }
    fs::rename(file, backup);
    log_warning(fmt::format("no search wrote {}, so it is kept as {}", shown(file), shown(backup)));
  }
  write_file(file, tape);
}

fs::path guides_folder(const Project& project, const Game& game) {
  return project.corpus_folder(game) / "guides";
}

fs::path add_witness(const Project& project, const fs::path& tape_file,
                     const std::optional<std::string>& goal, bool replace) {
  const Tape tape = read_tape(tape_file);
  const auto [witness, death] = ask_worker(
      [&] { return goal ? designers_witness(project, tape, *goal) : guide_from(project, tape); },
      project.settings().hang_seconds);
  if (death) {
    rethrow_refusal(*death);
    throw BadInput({.file = tape.file}, "playing it, the game " + death->cause);
  }
  fs::path file = witness.file;
  if (!replace && fs::exists(fs::symlink_status(file)) && read_file(file) != witness.text) {
    throw BadInput({.file = shown(file)},
                   "a designer's route is stored here already; add --replace to replace it");
  }
  remove_abandoned_drafts(project);
  write_file(file, witness.text);
  return file;
}

WitnessUpdate update_witnesses(const Project& project, const fs::path& report_folder) {
  for (const GameEntry& entry : project.games()) {
    insist_on_whole_game(project, entry.game);
  }
  remove_abandoned_drafts(project);
  WitnessUpdate update;
  for (const GameEntry& entry : project.games()) {
    const Game& game = entry.game;
    const fs::path repairs = repairs_folder(report_folder / game.name / reach_layer);
    const std::vector<StageSurvey> stages = survey_stages(project, game);
    for (const StageSurvey& stage : stages) {
      store_repairs(project, game, stage, repairs, update);
    }
    for (const fs::path& orphan : orphaned_witnesses(project, game, stages)) {
      drop_orphan(orphan, project.witnesses_folder(game), update);
    }
  }
  return update;
}

}  // namespace playproof::reach
