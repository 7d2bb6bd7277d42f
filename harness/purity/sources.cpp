#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "purity/purity.hpp"

namespace playproof {
namespace {

struct HeaderRule {
  /// Whole names, or beginnings that end in `*`.
  std::string_view headers;
  std::string_view kind;
  std::string_view instead;
};

constexpr std::array<HeaderRule, 5> header_rules{{
    {"view/* render/* playproof/draw* playproof/paint.hpp playproof/path.hpp playproof/view.hpp "
     "playproof/texture.hpp playproof/mesh.hpp playproof/scene.hpp playproof/sound.hpp "
     "playproof/assets.hpp playproof/figure.hpp playproof/model.hpp",
     "a view header", "keep what is to be shown in the State, and draw it in view/"},
    {"GL/* GLES* EGL/* GLFW/* glad/* glm/*", "a GL header",
     "draw in view/, and take vectors from playproof/vec2.hpp"},
    {"SDL*", "an SDL header", "read the player through playproof/input.hpp"},
    {"iostream istream ostream fstream cstdio stdio.h filesystem unistd.h fcntl.h print sys/* "
     "spdlog/*",
     "an I/O header", "take stages from make_world, and look at the state with a tape's snapshot"},
    {"thread future", "a thread header", "do one tick's work in step"},
}};

const HeaderRule* rule_against(std::string_view header) {
  while (header.starts_with("../")) {
    header.remove_prefix(3);
  }
  const auto names_it = [&](std::string_view name) {
    return name.ends_with('*') ? header.starts_with(name.substr(0, name.size() - 1))
                               : header == name;
  };
  for (const HeaderRule& rule : header_rules) {
    if (std::ranges::any_of(split(rule.headers, ' '), names_it)) {
      return &rule;
    }
  }
  return nullptr;
}

/// The header that a line includes; empty if it includes none.
std::string_view included_by(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('#') || !trimmed(line.substr(1)).starts_with("include")) {
    return {};
  }
  const std::size_t first = line.find_first_of("<\"");
  return first == std::string_view::npos
             ? std::string_view()
             : line.substr(first + 1, line.find_first_of(">\"", first + 1) - first - 1);
}

std::vector<fs::path> source_files(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const char* extension : {".cpp", ".hpp", ".cc", ".c", ".h"}) {
    std::ranges::copy(files_below(folder, extension), std::back_inserter(files));
  }
  return files;
}

void check_includes(const fs::path& file, const LintedFiles& files, std::set<fs::path>& visited,
                    std::vector<Impurity>& found) {
  if (!fs::is_regular_file(file) || !visited.insert(fs::canonical(file)).second) {
    return;
  }
  const std::string text = read_file(file);
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const std::string_view header = included_by(line);
    if (const HeaderRule* rule = rule_against(header)) {
      found.push_back({{shown(file.lexically_normal()), number},
                       fmt::format("sim/ includes {}, {}; {}", header, rule->kind, rule->instead)});
    } else if (!header.empty() && !header.starts_with('/')) {
      check_includes(file.parent_path() / header, files, visited, found);
      check_includes(files.folder / header, files, visited, found);
    }
  }
}

}  // namespace

std::set<std::string> deduced_constant_arrays(const LintedFiles& files) {
  constexpr std::string_view opening = "constexpr std::array ";
  std::set<std::string> names;
  std::vector<fs::path> all = source_files(files.folder);
  std::ranges::copy_if(files.of_sim, std::back_inserter(all),
                       [](const fs::path& file) { return fs::exists(file); });
  for (const fs::path& file : all) {
    const std::string text = read_file(file);
    for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
      at += opening.size();
      names.insert(text.substr(at, text.find_first_of(" ={", at) - at));
    }
  }
  return names;
}

std::vector<Impurity> source_impurities(const LintedFiles& files, std::int64_t most_lines) {
  std::vector<Impurity> found;
  std::set<fs::path> visited;
  for (const fs::path& file : source_files(files.folder / "sim")) {
    check_includes(file, files, visited, found);
  }
  for (const fs::path& file : files.of_sim) {
    check_includes(file, files, visited, found);
  }
  for (const fs::path& file : source_files(files.folder)) {
    const std::int64_t lines = std::ranges::count(read_file(file), '\n');
    if (lines > most_lines && file.extension() != ".c") {
      found.push_back({{shown(file)},
                       fmt::format("{} lines, over the limit of {}; split it by what it does, or "
                                   "change limits.game_file_lines in the settings",
                                   lines, most_lines)});
    }
  }
  return found;
}

}  // namespace playproof
