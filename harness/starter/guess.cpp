#include "starter/guess.hpp"

#include <fmt/core.h>

#include "starter/includes.hpp"
#include "starter/libraries.hpp"
#include "starter/workbench.hpp"

namespace playproof {
namespace {

/// Hidden folders and build folders are left out.
std::set<fs::path> code_files_in(const fs::path& game) {
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry(game, fs::directory_options::skip_permission_denied),
       end;
       entry != end; ++entry) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.') ||
        (entry->is_directory() && is_build_folder(path))) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file() &&
               (is_header(path) || is_c_source(path) || is_cxx_source(path))) {
      files.insert(path);
    }
  }
  return files;
}

/// That of each header, and those from which a name such as "engine/map.h" leads to one.
std::vector<fs::path> header_folders_of(const std::set<fs::path>& files, const fs::path& game) {
  std::set<fs::path> folders;
  std::set<std::string> names;
  for (const fs::path& file : files) {
    for (const IncludeLine& line : include_lines_of(file)) {
      if (line.name.find('/') != std::string::npos && !line.name.starts_with('.')) {
        names.insert("/" + line.name);
      }
    }
  }
  for (const fs::path& file : files) {
    if (!is_header(file)) {
      continue;
    }
    folders.insert(file.parent_path());
    for (fs::path above = file.parent_path(); above != game;) {
      above = above.parent_path();
      if (names.contains("/" + file.lexically_relative(above).string())) {
        folders.insert(above);
      }
    }
  }
  return {folders.begin(), folders.end()};
}

}  // namespace

Recipe guess_recipe(const fs::path& game, std::vector<fs::path>& headers) {
  const std::set<fs::path> files = code_files_in(game);
  headers = header_folders_of(files, game);
  Unit flags;
  for (const fs::path& folder : headers) {
    (hides_system_header(folder) ? flags.quoted_folders : flags.include_folders).push_back(folder);
  }
  Recipe recipe;
  std::set<std::string> outside;
  std::set<fs::path> fragments;
  for (const fs::path& file : files) {
    flags.file = file;
    Inclusions inclusions = inclusions_of(flags);
    outside.merge(inclusions.outside);
    for (const Inclusions::Found& found : inclusions.found) {
      // A test may include a whole source, to reach its statics.
      if (!is_header(found.file) && files.contains(found.file) && found.file != file &&
          !seems_no_part_of_game(file.lexically_relative(game)) &&
          fragments.insert(found.file).second) {
        recipe.doubts.push_back(fmt::format("{} is left out: {} includes it.",
                                            found.file.lexically_relative(game).string(),
                                            file.lexically_relative(game).string()));
      }
    }
  }
  const Unit of_libraries = guess_libraries(outside, recipe);
  flags.definitions = of_libraries.definitions;
  for (const fs::path& folder : of_libraries.include_folders) {
    flags.include_folders.push_back(folder);
    headers.push_back(folder);
  }
  for (const fs::path& file : files) {
    if (!is_header(file) && !fragments.contains(file)) {
      flags.file = file;
      flags.is_cxx = is_cxx_source(file);
      recipe.units.push_back(flags);
    }
  }
  return recipe;
}

}  // namespace playproof
