#include "mutate/recipe.hpp"

namespace playproof::mutate {

Recipe recipe_for(const Provenance& build, const std::string& game) {
  Recipe recipe{.folder = build.folder_of(game)};
  for (const fs::path& file : build.written_files_of_play(game)) {
    if (!build.record().inputs.at(build.places().name_of(file)).is_third_party) {
      recipe.files.push_back(file);
    }
  }
  for (const auto& [name, words] : build.game(game).sources) {
    Recipe::Source& source =
        recipe.sources.emplace_back(Recipe::Source{build.places().path_of(name)});
    for (const std::string& word : words) {
      source.flags.push_back(word.starts_with('-') ? word : build.places().path_of(word).string());
    }
    // Clang 16 refuses some old C that GCC only warns of.
    source.flags.emplace_back("-Wno-everything");
  }
  return recipe;
}

}  // namespace playproof::mutate
