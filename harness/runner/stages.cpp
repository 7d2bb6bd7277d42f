#include "runner/stages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

constexpr std::uintmax_t max_stage_bytes = megabyte;

std::vector<fs::path> stage_files(const Project& project, const Game& game) {
  if (game.stage_extension.empty()) {
    return {};
  }
  return files_below(project.stages_folder(game), game.stage_extension);
}

std::string read_stage(const fs::path& file) {
  return read_file(file, max_stage_bytes, "stage");
}

std::optional<std::string> own_stage_named(std::span<const std::string> names,
                                           std::string_view name) {
  auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    found =
        std::ranges::find_if(names, [&](const std::string& own) { return same_name(own, name); });
  }
  return found == names.end() ? std::nullopt : std::optional(*found);
}

void use_stage_file(const Project& project, const Game& game, const fs::path& file,
                    TapeSetup& setup) {
  setup.stage = file.stem().string();
  const bool is_own = std::ranges::any_of(stage_files(project, game), [&](const fs::path& own) {
    std::error_code error;
    return fs::equivalent(own, file, error);
  });
  if (!is_own) {
    setup.stage_text = read_stage(file);
    setup.stage_file = shown(file);
  }
}

std::vector<StageSource> own_stages(const Project& project, const Game& game) {
  std::vector<StageSource> stages;
  if (game.stage_extension.empty()) {
    for (const std::string& name : stage_names(project, game)) {
      stages.push_back({.name = name});
    }
  }
  for (const fs::path& file : stage_files(project, game)) {
    stages.push_back({.name = file.stem().string(), .file = shown(file), .text = read_stage(file)});
  }
  return stages;
}

}  // namespace

std::vector<std::string> stage_names(const Project& project, const Game& game) {
  if (game.stage_extension.empty()) {
    return game.stage_names.empty() ? std::vector{std::string(default_stage_name)}
                                    : game.stage_names;
  }
  std::vector<std::string> names;
  for (const fs::path& file : stage_files(project, game)) {
    if (std::ranges::find(names, file.stem().string()) != names.end()) {
      throw BadInput({.file = shown(file)}, "another stage file has the same name");
    }
    names.push_back(file.stem().string());
  }
  return names;
}

TapeSetup setup_for(const Project& project, const Game& game, std::string_view name_or_file,
                    const fs::path& folder) {
  TapeSetup setup{.game = game.name};
  if (name_or_file.empty()) {
    return setup;
  }
  const std::vector<std::string> names = stage_names(project, game);
  const bool has_stages = !game.stage_extension.empty() || !game.stage_names.empty();
  if (const std::optional<std::string> name = own_stage_named(names, name_or_file)) {
    setup.stage = has_stages ? *name : "";
    return setup;
  }
  const fs::path file = folder / name_or_file;
  std::error_code error;
  const bool meant_as_file = name_or_file.find_first_of("/.") != std::string_view::npos ||
                             fs::is_regular_file(file, error);
  if (game.stage_extension.empty() || !meant_as_file) {
    throw BadInput(unknown_name("stage", name_or_file, names));
  }
  use_stage_file(project, game, file, setup);
  return setup;
}

StageChoice choose_stage(const Project& project, const Game& game, const TapeSetup& setup) {
  StageChoice choice{.asked_for = !setup.stage.empty(), .all = own_stages(project, game)};
  if (setup.stage_text) {
    if (game.stage_extension.empty()) {
      throw BadInput(fmt::format("{} takes no stage files", game.name));
    }
    const std::string file = setup.stage_file.empty() ? "stage " + setup.stage : setup.stage_file;
    choice.chosen = {.name = setup.stage, .file = file, .text = *setup.stage_text};
    return choice;
  }
  if (choice.all.empty()) {
    throw BadInput(fmt::format("{} has no stages: there is no {} file in {}", game.name,
                               game.stage_extension, shown(project.stages_folder(game))));
  }
  const auto found = choice.asked_for
                         ? std::ranges::find(choice.all, setup.stage, &StageSource::name)
                         : choice.all.begin();
  if (found == choice.all.end()) {
    throw BadInput(unknown_name("stage", setup.stage, names_of(choice.all)));
  }
  choice.chosen = *found;
  return choice;
}

}  // namespace playproof
