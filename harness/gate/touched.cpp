#include "gate/touched.hpp"

#include <algorithm>

#include "playproof/words.hpp"

#include "project/build/provenance.hpp"
#include "project/git.hpp"

namespace playproof {
namespace {

bool is_in(const fs::path& file, const fs::path& folder) {
  return lies_within(file, folder) || lies_within(file, fs::weakly_canonical(folder));
}

bool is_for_people(const fs::path& file) {
  const std::string name = lower_case(file.stem().string());
  return file.extension() == ".md" || name == "readme" || name == "license" || name == "licence" ||
         name == "copying" || name == ".gitignore" || std::ranges::count(file, ".github") > 0;
}

/// A build or a report that git has not been told to ignore.
bool is_output(const fs::path& file, const fs::path& root) {
  for (fs::path folder = file.parent_path(); !lies_within(root, folder);
       folder = folder.parent_path()) {
    if ((fs::exists(folder / "CMakeCache.txt") && !fs::exists(folder / "CMakeLists.txt")) ||
        (fs::exists(folder / "report.json") && fs::exists(folder / "index.html"))) {
      return true;
    }
  }
  return false;
}

class ChangeSorter {
 public:
  explicit ChangeSorter(const GamePlan& plan)
      : plan_(&plan), project_(&plan.project), own_(own_provenance(plan.project.root())) {}

  Touched sort() {
    for (const fs::path& file : plan_->changed.files) {
      if (!add_stages_of(file) && may_be_played(file)) {
        touched_.whole_game_by = file;
        return touched_;
      }
    }
    touched_.whole_game_by = input_beyond_git();
    return touched_;
  }

 private:
  bool is_input_of_game(const std::string& name) const {
    return own_.record().inputs.at(name).is_shared ||
           own_.game(plan_->game().name).files.contains(name);
  }

  /// False if the file is not one that belongs to single stages.
  bool add_stages_of(const fs::path& file) {
    bool is_theirs = false;
    for (const StageSurvey& stage : plan_->stages) {
      std::error_code error;
      if (fs::equivalent(stage.file, file, error) ||
          is_in(file, project_->witnesses_folder(plan_->game()) / stage.name)) {
        touched_.stages.insert(stage.name);
        is_theirs = true;
      }
    }
    return is_theirs && !own_.record().inputs.contains(own_.places().name_of(file));
  }

  bool may_be_played(const fs::path& file) const {
    if (const std::string name = own_.places().name_of(file); own_.record().inputs.contains(name)) {
      return !name.starts_with(BuildPlaces::generated) && is_input_of_game(name);
    }
    const auto is_for_other_checks = [&](const GameEntry& entry) {
      const Game& game = entry.game;
      const bool is_lost_stage = !fs::exists(file) && file.extension() == game.stage_extension;
      const bool is_other = game.name != plan_->game().name;
      return is_in(file, project_->golden_folder(game)) ||
             is_in(file, project_->corpus_folder(game)) ||
             ((is_other || is_lost_stage) && is_in(file, project_->stages_folder(game))) ||
             (is_other && (is_in(file, project_->witnesses_folder(game)) ||
                           is_in(file, project_->assets_folder(game))));
    };
    return !is_for_people(file) && !is_in(file, project_->out_folder()) &&
           !is_in(file, fs::absolute(plan_->out)) && !is_output(file, project_->root()) &&
           std::ranges::none_of(project_->games(), is_for_other_checks);
  }

  /// Nothing can show that a file is as it was, if git ignores it or it lies elsewhere.
  fs::path input_beyond_git() const {
    const fs::path top = top_of_work_tree(project_->root());
    const std::set<fs::path> known = files_known_to_git(top);
    const auto is_beyond = [&](const fs::path& file) {
      return fs::exists(file) && !known.contains(fs::canonical(file));
    };
    const BuildRecord::Game& game = own_.game(plan_->game().name);
    for (const auto& [name, input] : own_.record().inputs) {
      fs::path file = own_.places().path_of(name);
      const bool is_projects = (game.files.contains(name) && !input.is_third_party) ||
                               (is_input_of_game(name) && lies_within(file, top));
      if (lies_within(own_.places().home, top) && is_projects &&
          !name.starts_with(BuildPlaces::generated) && !input.is_playproofs && is_beyond(file)) {
        return file;
      }
    }
    const auto stage = std::ranges::find_if(plan_->stages, is_beyond, &StageSurvey::file);
    return stage == plan_->stages.end() ? fs::path() : fs::path(stage->file);
  }

  const GamePlan* plan_;
  const Project* project_;
  Provenance own_;
  Touched touched_;
};

}  // namespace

Touched touched_by_change(const GamePlan& plan) {
  return plan.changed.revision.empty() ? Touched() : ChangeSorter(plan).sort();
}

}  // namespace playproof
