#include "mutate/workshop.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "mutate/weave.hpp"
#include "system/log.hpp"

namespace playproof::mutate {
namespace {

/// A larger file is no source, and is linked to instead of being copied.
constexpr std::uintmax_t largest_copy = 4 * megabyte;

CmakeBuild build_of_this_program() {
  std::optional<CmakeBuild> own = build_of(runner_program());
  if (!own) {
    throw BadInput(
        fmt::format("{} does not lie in a CMake build, so how to build mutants is not known; use "
                    "the project's own runner, such as build/bin/playproof",
                    shown(runner_program())));
  }
  return std::move(*own);
}

std::map<std::string, Recipe> recipes_in(const CmakeBuild& build,
                                         std::span<const Game* const> games) {
  std::map<std::string, Recipe> recipes;
  for (const Game* game : games) {
    const std::string text = read_file(build.folder / "libexec/games" / (game->name + ".sources"));
    Recipe& recipe = recipes[game->name];
    for (const std::string_view line : split(text, '\n')) {
      if (line.starts_with('/')) {
        recipe.sources.push_back(fs::weakly_canonical(line));
      } else if (line.size() > 2) {
        recipe.flags.emplace_back(line);
      }
    }
  }
  return recipes;
}

/// The sources of a foreign game may lie around its project.
fs::path folder_around(const Project& project, const CmakeBuild& build,
                       const std::map<std::string, Recipe>& recipes) {
  fs::path top = build.sources;
  const auto take_in = [&](const fs::path& path) {
    while (!lies_within(path, top) && !lies_within(path, build.folder)) {
      top = top.parent_path();
    }
  };
  take_in(project.root());
  for (const auto& [game, recipe] : recipes) {
    std::ranges::for_each(recipe.sources, take_in);
  }
  if (top == top.root_path()) {
    throw BadInput(
        "mutate copies the folder that holds the project and its games' sources, and they have "
        "none in common");
  }
  return top;
}

/// All that is neither hidden, nor built, nor a report.
std::set<fs::path> project_files_below(const fs::path& top, const fs::path& out) {
  std::set<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(top, error), end; entry != end; ++entry) {
    const fs::path& path = entry->path();
    if (entry->is_symlink() || !entry->is_directory()) {
      files.insert(path);
    } else if (path == out || path.filename() == ".git" || path.filename() == ".cache" ||
               path.filename() == "node_modules" || fs::exists(path / "CMakeCache.txt") ||
               fs::exists(path / "report.json")) {
      entry.disable_recursion_pending();
    }
  }
  return files;
}

/// A file that is as it was keeps its time, so that the build leaves it alone.
void copy_if_changed(const fs::path& from, const fs::path& to, const std::string* replacement) {
  std::error_code error;
  if (replacement == nullptr &&
      (!fs::is_regular_file(from, error) || fs::file_size(from) > largest_copy)) {
    fs::create_directories(to.parent_path());
    fs::remove_all(to);
    fs::create_symlink(from, to);
    return;
  }
  const std::string bytes = replacement != nullptr ? *replacement : read_file(from);
  if (fs::is_symlink(to) || !fs::is_regular_file(to) || read_file(to) != bytes) {
    write_file(to, bytes);
    fs::permissions(to, fs::status(from).permissions());
  }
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
    : project_(&project),
      own_(build_of_this_program()),
      recipes_(recipes_in(own_, games)),
      side_(own_, folder_around(project, own_, recipes_), fmt::format("mutants-{}", shard)) {
  fs::remove_all(scratch());
  fs::create_directories(scratch());
}

void Workshop::copy_tree(const std::map<fs::path, std::string>& replaced) const {
  std::set<fs::path> stale = project_files_below(tree(), side_.build_in(tree()));
  for (const fs::path& file : project_files_below(side_.top(), project_->out_folder())) {
    if (!lies_within(file, side_.folder().parent_path().parent_path())) {
      const auto replacement = replaced.find(file);
      copy_if_changed(file, place_of(file),
                      replacement == replaced.end() ? nullptr : &replacement->second);
      stale.erase(place_of(file));
    }
  }
  std::ranges::for_each(stale, [](const fs::path& file) { fs::remove(file); });
}

void Workshop::build(std::span<Mutant> mutants) const {
  log_info(fmt::format("building {} mutants in {}", mutants.size(), side_.folder().string()));
  std::vector<std::string> games;
  std::ranges::transform(recipes_, std::back_inserter(games),
                         [](const auto& entry) { return entry.first; });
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
    copy_tree(texts);
    const std::optional<std::string> log =
        side_.build(tree(), {"-DPLAYPROOF_MUTANTS=" + join(games, ";")});
    if (!log) {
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
