#include "core/stages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

std::optional<std::string> own_stage_named(std::span<const std::string> names,
                                           std::string_view name) {
  auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    found =
        std::ranges::find_if(names, [&](const std::string& own) { return same_name(own, name); });
  }
  return found == names.end() ? std::nullopt : std::optional(*found);
}

std::vector<StageSource> own_stages(const Library& library, const Game& game) {
  std::vector<StageSource> stages;
  if (game.stage_extension.empty()) {
    for (const std::string& name : stage_names(library, game)) {
      stages.push_back({.name = name});
    }
    return stages;
  }
  return library.stage_files(game);
}

}  // namespace

std::vector<std::string> stage_names(const Library& library, const Game& game) {
  if (game.stage_extension.empty()) {
    return game.stage_names.empty() ? std::vector{std::string(default_stage_name)}
                                    : game.stage_names;
  }
  std::vector<std::string> names = names_of(library.stage_files(game));
  // A program's stages are only ways into it, and its launch is one too.
  if (game.is_program && std::ranges::count(names, default_stage_name) == 0) {
    names.emplace(names.begin(), default_stage_name);
  }
  return names;
}

TapeSetup setup_for(const Library& library, const Game& game, std::string_view name_or_file,
                    const std::string& folder) {
  TapeSetup setup{.game = game.name};
  if (name_or_file.empty()) {
    return setup;
  }
  const std::vector<std::string> names = stage_names(library, game);
  const bool has_stages = !game.stage_extension.empty() || !game.stage_names.empty();
  if (const std::optional<std::string> name = own_stage_named(names, name_or_file)) {
    const bool is_launch = game.is_program && *name == default_stage_name;
    setup.stage = has_stages && !is_launch ? *name : "";
    return setup;
  }
  const std::optional<StageSource> stage = library.stage_file_named(game, name_or_file, folder);
  if (game.stage_extension.empty() || !stage) {
    throw BadInput(unknown_name("stage", name_or_file, names));
  }
  setup.stage = stage->name;
  if (!stage->file.empty()) {
    setup.stage_text = library.read_stage(stage->file);
    setup.stage_file = stage->file;
  }
  return setup;
}

StageChoice choose_stage(const Library& library, const Game& game, const TapeSetup& setup) {
  StageChoice choice{.asked_for = !setup.stage.empty(), .all = own_stages(library, game)};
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
                               game.stage_extension, library.stages_place(game)));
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
