#include "starter/foreign_lists.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/subprocess.hpp"
#include "starter/build_inputs.hpp"
#include "starter/includes.hpp"

namespace playproof {
namespace {

using Items = std::vector<std::string>;

/// Stands for the project's folder in an item, until that is quoted.
constexpr std::string_view project_mark = "\1";

std::string cmake_quoted(const std::string& item) {
  std::string text = "\"";
  for (const char c : item) {
    text += std::string_view("\\\"$;").find(c) == std::string_view::npos ? "" : "\\";
    text += c;
  }
  return replaced(text, project_mark, "${CMAKE_CURRENT_SOURCE_DIR}") + '"';
}

std::string cmake_lines(const Items& items) {
  std::string lines;
  for (const std::string& item : items) {
    lines += "\n    " + cmake_quoted(item);
  }
  return lines;
}

class ListWriter {
 public:
  ListWriter(const ExistingGame& game, const Workbench& bench)
      : game_(game),
        units_(game.recipe.units.empty() ? std::vector{game.flags} : game.recipe.units),
        bench_(bench) {}

  ForeignLists write() {
    Items sources;
    for (const Unit& unit : game_.recipe.units) {
      sources.push_back(place_of(unit.file));
      copy_generated(unit);
    }
    if (game_.recipe.units.empty() && !game_.flags.file.empty()) {
      copy_generated(game_.flags);
    }
    add_folders();
    Items libraries;
    for (const std::string& library : game_.recipe.libraries) {
      libraries.push_back(library.starts_with('/') ? whole_place_of(library) : library);
    }
    const Items definitions = shared_definitions();
    const Items c_options = shared_c_options(definitions);
    Items placed;
    for (const std::string& definition : definitions) {
      placed.push_back(with_places(definition));
    }
    lists_.marks = {{"@SOURCES@", cmake_lines(sources)},
                    {"@HEADERS@", cmake_lines(headers_)},
                    {"@DEFINITIONS@", cmake_lines(placed)},
                    {"@LIBRARIES@", cmake_lines(libraries)},
                    {"@OPTIONS@", quoted_folders_text() + options_text(definitions, c_options)},
                    {"@C_OPTIONS@", cmake_lines(c_options)},
                    {"@BUILD_FILES@", cmake_lines(build_files())}};
    return std::move(lists_);
  }

 private:
  /// From the project.
  std::string place_of(const fs::path& path) const {
    if (const std::optional<fs::path> name = bench_.generated_name(path)) {
      return *name == "." ? "generated" : "generated" / *name;
    }
    const fs::path original = bench_.original_of(path);
    const bool is_far = is_system_path(original) ||
                        *original.relative_path().begin() != *bench_.game().relative_path().begin();
    return is_far ? original : original.lexically_relative(bench_.game() / "playproof");
  }

  std::string whole_place_of(const fs::path& path) const {
    const std::string place = place_of(path);
    return place.starts_with('/') ? place : fmt::format("{}/{}", project_mark, place);
  }

  std::string with_places(const std::string& text) const {
    return bench_.with_game_at(text, fmt::format("{}/..", project_mark));
  }

  /// Where the copy of a generated file lies, whose original would lie in this folder.
  fs::path generated_folder_for(const fs::path& folder) const {
    return ("generated" / fs::path(bench_.name_of(folder)) / "").lexically_normal().parent_path();
  }

  void copy(const fs::path& file) {
    const fs::path place = place_of(file);
    const fs::path back = fs::path("..") / fs::path(".").lexically_relative(place.parent_path());
    const std::string text = read_file(file);
    std::string& made = lists_.generated[place];
    made.clear();
    // Another commit's files lie elsewhere, so a header is not named by its whole path.
    for (const std::string_view line : split(text, '\n')) {
      made += bench_.with_game_at(std::string(line), line.starts_with("#include")
                                                         ? back.lexically_normal()
                                                         : bench_.game()) +
              '\n';
    }
  }

  void copy_generated(const Unit& unit) {
    if (bench_.generated_name(unit.file)) {
      copy(unit.file);
    }
    for (const auto& [file, folder] : inclusions_of(unit).found) {
      const fs::path searched = generated_folder_for(folder);
      if (bench_.generated_name(file)) {
        copy(file);
        add_once(headers_, searched.string());
        if (!lies_within(file, folder)) {
          lists_.generated[searched / ".keep"];
        }
      } else if (!bench_.generated_name(folder) && bench_.generated_name(unit.file)) {
        // Its copy no longer lies beside what it includes.
        beside_generated_.push_back(folder);
      }
    }
  }

  void add_folder(const fs::path& folder, bool only_quoted) {
    if (!bench_.generated_name(folder) && fs::is_directory(bench_.original_of(folder)) &&
        std::ranges::count(headers_, place_of(folder)) == 0) {
      only_quoted ? add_once(quoted_, whole_place_of(folder))
                  : headers_.push_back(place_of(folder));
    }
  }

  void add_folders() {
    for (const Unit& unit : units_) {
      for (const fs::path& folder : unit.include_folders) {
        add_folder(folder, false);
      }
      for (const fs::path& folder : unit.quoted_folders) {
        add_folder(folder, true);
      }
    }
    for (const std::vector<fs::path>& folders : {game_.header_folders, beside_generated_}) {
      for (const fs::path& folder : folders) {
        add_folder(folder, !is_system_path(folder) && hides_system_header(folder));
      }
    }
  }

  /// CMake drops a macro with parameters, or with a `#`, from a list of definitions.
  Items shared_definitions() const {
    Items shared = units_.front().definitions;
    std::erase_if(shared, [&](const std::string& definition) {
      return definition.starts_with("main=") || definition.find('(') < definition.find('=') ||
             definition.find('#') != std::string::npos ||
             std::ranges::any_of(units_, [&](const Unit& unit) {
               return std::ranges::count(unit.definitions, definition) == 0;
             });
    });
    return shared;
  }

  std::string quoted_folders_text() const {
    Items options;
    for (const std::string& folder : quoted_) {
      options.push_back("-iquote" + folder);
    }
    return options.empty() ? ""
                           : fmt::format(
                                 "# Only `#include \"…\"` looks in these.\n"
                                 "set(quoted_headers{})\n",
                                 cmake_lines(options));
  }

  Items options_of(const Unit& unit, const Items& shared) const {
    Items options = unit.options;
    for (const std::string& definition : unit.definitions) {
      if (std::ranges::count(shared, definition) == 0) {
        options.push_back("-D" + with_places(definition));
      }
    }
    for (const fs::path& header : unit.forced_includes) {
      options.push_back("-include" +
                        (header.is_absolute() ? whole_place_of(header) : header.string()));
    }
    return options;
  }

  /// What every C file has is given to the whole game, so that a C file that includes one has it
  /// too.
  Items shared_c_options(const Items& definitions) const {
    std::optional<Items> shared;
    for (const Unit& unit : units_) {
      if (!unit.is_cxx) {
        const Items own = options_of(unit, definitions);
        shared = shared.value_or(own);
        std::erase_if(*shared, [&](const std::string& option) {
          return std::ranges::count(own, option) == 0 || option.starts_with("-Dmain=") ||
                 option.find_first_of(">;") != std::string::npos;
        });
      }
    }
    return shared.value_or(Items());
  }

  std::string properties_of(const Unit& unit, const Items& definitions,
                            const Items& c_options) const {
    Items options = options_of(unit, definitions);
    std::erase_if(options, [&](const std::string& option) {
      return !unit.is_cxx && std::ranges::count(c_options, option) > 0;
    });
    std::ranges::transform(options, options.begin(), cmake_quoted);
    return options.empty() ? "" : "COMPILE_OPTIONS " + join(options, " ");
  }

  /// Sources that are compiled alike share a statement.
  std::string options_text(const Items& definitions, const Items& c_options) const {
    std::map<std::string, Items> sources;
    for (const Unit& unit : game_.recipe.units) {
      sources[properties_of(unit, definitions, c_options)].push_back(place_of(unit.file));
      if (unit.is_cxx ? !is_cxx_source(unit.file) : !is_c_source(unit.file)) {
        sources[unit.is_cxx ? "LANGUAGE CXX" : "LANGUAGE C"].push_back(place_of(unit.file));
      }
    }
    sources.erase("");
    std::string text;
    for (const auto& [property, files] : sources) {
      text += fmt::format(
          "set_property(SOURCE{}\n    PROPERTY {})\n",
          files.size() == game_.recipe.units.size() ? " ${sources}" : cmake_lines(files), property);
    }
    return text;
  }

  /// Each as its hash and its place.
  Items build_files() const {
    Items items;
    for (const fs::path& file : build_inputs_of(game_, lists_.generated, bench_)) {
      const std::string hash =
          run_subprocess({.words = {"sha256sum"}, .input = read_file(file)}).out;
      items.push_back(fmt::format("{:.12} {}", hash, place_of(file)));
    }
    return items;
  }

  const ExistingGame& game_;
  /// Never empty.
  std::vector<Unit> units_;
  const Workbench& bench_;
  ForeignLists lists_;
  Items headers_;
  Items quoted_;
  std::vector<fs::path> beside_generated_;
};

}  // namespace

ForeignLists foreign_lists_for(const ExistingGame& game, const Workbench& bench) {
  return ListWriter(game, bench).write();
}

ForeignLists empty_foreign_lists() {
  ForeignLists lists;
  for (const char* name :
       {"SOURCES", "HEADERS", "DEFINITIONS", "C_OPTIONS", "LIBRARIES", "OPTIONS", "BUILD_FILES"}) {
    lists.marks[fmt::format("@{}@", name)];
  }
  return lists;
}

}  // namespace playproof
