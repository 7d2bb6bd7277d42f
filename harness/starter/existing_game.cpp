#include "starter/existing_game.hpp"

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "starter/compile_database.hpp"
#include "starter/guess.hpp"
#include "starter/includes.hpp"
#include "starter/libraries.hpp"
#include "starter/linked_program.hpp"
#include "starter/sifting.hpp"

namespace playproof {
namespace {

/// Whether a build that nobody has configured compiles each of these just so.
bool agrees_with(const RecordedBuild& build, const std::vector<Unit>& units,
                 const Workbench& bench) {
  const auto summary = [&](const Unit& unit) {
    std::string text = bench.name_of(unit.file);
    for (const std::string& definition : unit.definitions) {
      text += '\n' + bench.with_game_at(definition, "");
    }
    return text;
  };
  std::set<std::string> compiled;
  for (const CompilerCall& call : build.calls) {
    for (const Unit& unit : call.units) {
      compiled.insert(summary(unit));
    }
  }
  return std::ranges::all_of(units,
                             [&](const Unit& unit) { return compiled.contains(summary(unit)); });
}

/// A compile_commands.json tells how the user builds the game, but not what is linked.
void heed_database(const RecordedBuild& build, const Workbench& bench, ExistingGame& game,
                   std::vector<std::string>& failures) {
  const std::optional<fs::path> file = find_compile_database(bench.game());
  if (!file) {
    return;
  }
  const std::string name = file->lexically_relative(bench.game());
  try {
    std::vector<Unit> units = units_in_database(*file, bench.game());
    if (agrees_with(build, units, bench)) {
      return;
    }
    if (!build.file.empty() &&
        fs::last_write_time(bench.game() / build.file) > fs::last_write_time(*file)) {
      throw BadInput(fmt::format("it is older than {}, and differs from it", build.file));
    }
    game.recipe = {.units = std::move(units), .libraries = game.recipe.libraries};
    game.origin = name;
  } catch (const BadInput& error) {
    failures.push_back(fmt::format("{} could not be followed: {}", name, error.what()));
  }
}

void guess_libraries_of_units(Recipe& recipe) {
  std::set<std::string> headers;
  for (const Unit& unit : recipe.units) {
    headers.merge(inclusions_of(unit).outside);
  }
  guess_libraries(headers, recipe);
}

/// The copy of a folder above the game holds only what the game names.
void search_original_folders_too(std::vector<Unit>& units, const Workbench& bench) {
  for (Unit& unit : units) {
    for (const fs::path& folder : std::vector(unit.include_folders)) {
      if (const fs::path original = bench.original_of(folder);
          original != bench.game() && lies_within(bench.game(), original)) {
        add_once(unit.include_folders, original);
      }
    }
  }
}

}  // namespace

ExistingGame existing_game_on(Workbench& bench) {
  RecordedBuild build = record_build(bench);
  ExistingGame game{build.file, recipe_of_build(build, bench)};
  heed_database(build, bench, game, build.failures);
  Recipe& recipe = game.recipe;
  if (game.origin.empty()) {
    recipe = guess_recipe(bench.game(), game.header_folders);
  } else {
    search_original_folders_too(recipe.units, bench);
    if (!recipe.is_linked) {
      guess_libraries_of_units(recipe);
    }
    for (Unit& unit : recipe.units) {
      add_once(game.header_folders, unit.file.parent_path());
      // The project's build type would otherwise drop the game's assertions.
      if (std::ranges::none_of(unit.definitions,
                               [](auto& each) { return each.starts_with("NDEBUG"); })) {
        unit.options.emplace_back("-UNDEBUG");
      }
    }
  }
  for (std::string& failure : build.failures) {
    failure += failure.ends_with('.') ? "" : ".";
  }
  if (game.origin.empty() && !build.failures.empty()) {
    build.failures.emplace_back("Once that is mended, remove this project and make it again.");
  }
  recipe.doubts.insert(recipe.doubts.begin(), build.failures.begin(), build.failures.end());
  game.flags = recipe.units.empty() ? Unit() : recipe.units.front();
  settle_libraries(recipe);
  sift_units(recipe, bench);
  return game;
}

}  // namespace playproof
