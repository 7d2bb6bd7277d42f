#include "layers/structure/assets.hpp"

#include "playproof/model.hpp"
#include "playproof/words.hpp"

#include "layers/structure/plan.hpp"

namespace playproof {
namespace {

std::string extension_of(const std::string& name) {
  return lower_case(fs::path(name).extension().string());
}

std::vector<std::string> model_troubles(const Assets& assets, const AssetNeed& need) {
  const auto& [model, trouble] = assets.model(need.name);
  if (!trouble.empty()) {
    return {trouble};
  }
  const std::string place = assets.shown_model_file(need.name) + ": the game names an ";
  std::vector<std::string> troubles;
  for (const std::string& clip : need.clips) {
    if (model->find_clip(clip) == nullptr) {
      troubles.push_back(place + model->no_such_clip(clip));
    }
  }
  for (const std::string& joint : need.joints) {
    if (!model->find_joint(joint)) {
      troubles.push_back(place + model->no_such_joint(joint));
    }
  }
  return troubles;
}

CheckResult check_asset(const GamePlan& plan, const AssetNeed& need, const std::string& name) {
  const std::shared_ptr<const Assets> assets = plan.project.assets(plan.game());
  const std::vector<std::string> troubles = extension_of(need.name) == ".png"
                                                ? std::vector{assets->texture(need.name).trouble}
                                                : model_troubles(*assets, need);
  if (troubles.empty() || troubles.front().empty()) {
    return {.status = Status::passed};
  }
  return {.message = troubles.front(),
          .expected = "the asset to open, with all that the game needs of it",
          .happened = troubles.front(),
          .details = join(std::span(troubles).subspan(1), "\n"),
          .replay = rerun_command(plan.project, plan.game().name, structure_layer, name, "")};
}

}  // namespace

std::vector<Job> plan_asset_checks(const GamePlan& plan) {
  std::vector<AssetNeed> needs = plan.game().assets;
  const std::shared_ptr<const Assets> assets = plan.project.assets(plan.game());
  for (const std::string& file : assets->names()) {
    const auto is_it = [&](const AssetNeed& need) {
      return need.name == file ||
             assets->shown_model_file(need.name) == assets->shown_model_file(file);
    };
    const std::string extension = extension_of(file);
    if ((extension == ".png" || extension == ".glb" || extension == ".gltf") &&
        std::ranges::none_of(plan.game().assets, is_it) &&
        !plan.project.ignores(plan.project.assets_folder(plan.game()) / file)) {
      needs.push_back({file});
    }
  }
  std::vector<Job> jobs;
  jobs.reserve(needs.size());
  for (const AssetNeed& need : needs) {
    const std::string name = "assets/" + need.name;
    jobs.push_back({.name = name, .worker_group = "structure", .run = [&plan, need, name] {
                      return std::vector{check_asset(plan, need, name)};
                    }});
  }
  return jobs;
}

}  // namespace playproof
