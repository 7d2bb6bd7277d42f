#include "mutate/workshop.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "mutate/weave.hpp"
#include "platform/log.hpp"

namespace playproof::mutate {
namespace {

Provenance build_of_this_program(const Project& project) {
  Provenance own = own_provenance(project.root());
  if (!own.build()) {
    throw BadInput(
        fmt::format("{} does not lie in a CMake build of this project, so how to build mutants is "
                    "not known; use the project's own runner, such as build/bin/playproof",
                    shown(runner_program())));
  }
  return own;
}

std::map<std::string, Recipe> recipes_in(const Provenance& build,
                                         std::span<const Game* const> games) {
  std::map<std::string, Recipe> recipes;
  for (const Game* game : games) {
    recipes[game->name] = recipe_for(build, game->name);
  }
  return recipes;
}

/// The sources of a foreign game may lie around its project, and so may the links that lead to
/// them, and what they are generated from.
fs::path folder_around(const Project& project, const Provenance& build,
                       const std::map<std::string, Recipe>& recipes) {
  fs::path top = build.build()->sources;
  const auto take_in = [&](const fs::path& path) {
    while (!lies_within(path, top)) {
      top = top.parent_path();
    }
  };
  take_in(project.root());
  for (const auto& [game, recipe] : recipes) {
    std::ranges::for_each(recipe.files, take_in);
  }
  if (top == top.root_path()) {
    throw BadInput(
        "mutate copies the folder that holds the project and its games' sources, and they have "
        "none in common");
  }
  fs::path repository = top;
  while (repository != top.root_path() && !fs::exists(repository / ".git")) {
    repository = repository.parent_path();
  }
  repository = repository == top.root_path() ? top : repository;
  for (const auto& [name, input] : build.record().inputs) {
    if (const fs::path file = build.places().path_of(name);
        !name.starts_with(BuildPlaces::generated) && lies_within(file, repository)) {
      take_in(file);
    }
  }
  return top;
}

bool is_in_build(const Mutant& mutant) {
  return mutant.part != Part::stages && mutant.outcome != Outcome::not_built;
}

/// Whether a compiler has found fault with the lines of a mutant, or else with its file.
bool is_blamed(const Mutant& mutant, std::span<const std::string_view> errors, const fs::path& top,
               bool by_file) {
  const Mutation& mutation = mutant.mutation;
  const std::string place = "/" + fs::path(mutation.file).lexically_relative(top).string() + ":";
  return std::ranges::any_of(errors, [&](std::string_view error) {
    const std::size_t at = error.find(place);
    if (at == std::string_view::npos || by_file) {
      return at != std::string_view::npos;
    }
    error.remove_prefix(at + place.size());
    const std::int64_t line = to_integer(error.substr(0, error.find(':'))).value_or(0);
    const std::string text = read_file(mutation.file);
    const int first = line_at(text, mutation.switched.begin);
    return line >= first && line <= line_at(text, mutation.switched.end);
  });
}

/// False if the log blames none.
bool drop_blamed(const std::string& log, const fs::path& top, std::span<Mutant> mutants) {
  std::vector<std::string_view> errors = split(log, '\n');
  std::erase_if(errors, [](std::string_view line) {
    return line.find(" error: ") == std::string_view::npos &&
           line.find("required from here") == std::string_view::npos;
  });
  bool dropped = false;
  for (const bool by_file : {false, true}) {
    for (Mutant& mutant : dropped ? std::span<Mutant>() : mutants) {
      if (is_in_build(mutant) && is_blamed(mutant, errors, top, by_file)) {
        mutant.outcome = Outcome::not_built;
        dropped = true;
      }
    }
  }
  return dropped;
}

}  // namespace

Workshop::Workshop(const Project& project, std::span<const Game* const> games, int shard)
    : own_(build_of_this_program(project)),
      recipes_(recipes_in(own_, games)),
      side_(*own_.build(), folder_around(project, own_, recipes_),
            fmt::format("mutants-{}", shard)) {
  fs::remove_all(scratch());
  fs::create_directories(scratch());
}

/// A mutant that the build has not compiled would seem to be harmless.
void Workshop::insist_on_copies(const std::map<fs::path, std::string>& texts) const {
  const Provenance copy(program(), record_text_in(program()), place_of(own_.places().home));
  for (const auto& [file, text] : texts) {
    if (!copy.record().inputs.contains(copy.places().name_of(place_of(file)))) {
      throw BadInput(fmt::format(
          "a copy of the project does not compile its own {}, so no mutant can be put there; in "
          "CMake, name it from CMAKE_CURRENT_SOURCE_DIR and not by its whole path",
          shown(file)));
    }
  }
}

void Workshop::build(std::span<Mutant> mutants) const {
  log_info(fmt::format("building {} mutants in {}", mutants.size(), side_.folder().string()));
  std::vector<std::string> games;
  std::ranges::transform(recipes_, std::back_inserter(games),
                         [](const auto& entry) { return entry.first; });
  CmakeCache settings = settings_in(side_.own().cache);
  std::erase_if(settings, [&](const auto& setting) {
    return lies_within(setting.second.value, side_.own().folder);
  });
  settings["PLAYPROOF_MUTANTS"] = {"STRING", join(games, ";")};
  for (;;) {
    std::map<fs::path, std::vector<Numbered>> by_file;
    for (std::size_t number = 0; number < mutants.size(); ++number) {
      if (is_in_build(mutants[number])) {
        by_file[mutants[number].mutation.file].push_back({number, &mutants[number].mutation});
      }
    }
    std::map<fs::path, std::string> texts;
    for (const auto& [file, mutations] : by_file) {
      texts[file] = woven(read_file(file), mutations);
    }
    side_.copy_into(tree(), texts);
    const std::optional<std::string> log = side_.build(tree(), settings);
    if (!log) {
      insist_on_copies(texts);
      return;
    }
    const std::string excerpt = side_.excerpt_of(*log);
    if (!drop_blamed(*log, side_.top(), mutants)) {
      throw BadInput("the copy of the project does not build; " + excerpt);
    }
  }
}

fs::path Workshop::traced_program() const {
  const std::string runner = runner_program().filename();
  if (const auto log = build_target(side_.build_in(tree()), runner + "_traced_runner")) {
    throw BadInput("the traced copy of the project does not build; " + side_.excerpt_of(*log));
  }
  return side_.build_in(tree()) / "libexec" / runner / "traced";
}

}  // namespace playproof::mutate
