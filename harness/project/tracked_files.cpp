#include "project/tracked_files.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/subprocess.hpp"

namespace playproof {
namespace {

bool may_lie_in_git(const fs::path& folder) {
  std::error_code error;
  return fs::exists(folder / ".git", error) ||
         (folder != folder.parent_path() && may_lie_in_git(folder.parent_path()));
}

/// Nothing where git answers no, or finds no repository.
std::optional<std::string> git_answer(const fs::path& folder, std::vector<std::string> words) {
  words.insert(words.begin(), {"git", "--no-optional-locks", "--literal-pathspecs"});
  const SubprocessResult run =
      run_if_installed({.words = words, .folder = folder, .environment = {{"LC_ALL", "C"}}});
  if (run.status > 1 && run.err.find("not a git repository") == std::string::npos) {
    throw MachineLacks(
        fmt::format("git cannot say what it tracks in {}: {}", folder.string(), trimmed(run.err)));
  }
  return run.status == 0 ? std::optional(run.out) : std::nullopt;
}

std::optional<std::string> git_line(const fs::path& folder, std::vector<std::string> words) {
  const std::optional<std::string> line = git_answer(folder, std::move(words));
  return line ? std::optional(line->substr(0, line->rfind('\n'))) : std::nullopt;
}

std::optional<std::string> commit_to_look_at(const fs::path& root, const std::string& revision) {
  const std::optional<std::string> commit = git_line(
      root, {"rev-parse", "--quiet", "--verify", "--end-of-options", revision + "^{commit}"});
  // Before the first commit there is no HEAD to share one with.
  return commit && revision != "HEAD" && commit_to_look_at(root, "HEAD")
             ? git_line(root, {"merge-base", *commit, "HEAD"}).value_or(*commit)
             : commit;
}

Settings::Paths paths_at(const Project& project, const std::string& commit) {
  const std::optional<std::string> blob = git_line(
      project.root(),
      {"rev-parse", "--quiet", "--verify", fmt::format("{}:./{}", commit, settings_file_name)});
  try {
    const std::string text =
        blob ? git_answer(project.root(), {"cat-file", "blob", *blob}).value_or("") : "";
    return parse_settings(text, settings_file_name).paths;
  } catch (const BadInput&) {
    return project.settings().paths;
  }
}

/// From the top of the work tree, both as they are written and as their links lead.
std::vector<std::string> folders_to_list(const Project& project, const Settings::Paths& then,
                                         const fs::path& top) {
  const Settings::Paths& now = project.settings().paths;
  std::vector<std::string> folders;
  for (const std::string& path :
       {now.games, now.golden, now.corpus, then.games, then.golden, then.corpus}) {
    const fs::path written = (project.root() / path / "").lexically_normal().parent_path();
    std::error_code error;
    for (const fs::path& folder : {written, fs::weakly_canonical(written, error)}) {
      if (lies_within(folder, top)) {
        folders.push_back(folder.lexically_relative(top));
      }
    }
  }
  return folders;
}

}  // namespace

std::optional<TrackedFiles> tracked_at(const Project& project, const std::string& revision) {
  const std::optional<std::string> commit =
      may_lie_in_git(project.root()) ? commit_to_look_at(project.root(), revision) : std::nullopt;
  if (!commit) {
    return std::nullopt;
  }
  const fs::path top = git_line(project.root(), {"rev-parse", "--show-toplevel"}).value_or("");
  TrackedFiles tracked{revision, paths_at(project, *commit)};
  std::vector<std::string> words = folders_to_list(project, tracked.paths, top);
  words.insert(words.begin(), {"ls-tree", "-r", "-z", "--name-only", *commit, "--"});
  const std::string names = git_answer(top, words).value_or("");
  for (const std::string_view name : split(names, '\0')) {
    if (!name.empty()) {
      tracked.files.push_back(top / name);
    }
  }
  return tracked;
}

}  // namespace playproof
