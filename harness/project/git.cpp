#include "project/git.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "platform/subprocess.hpp"
#include "platform/temporary_folder.hpp"

namespace playproof {
namespace {

SubprocessResult git(const fs::path& root, std::vector<std::string> words) {
  words.insert(words.begin(), {"git", "--no-optional-locks"});
  return run_if_installed({.words = std::move(words), .folder = root});
}

/// What git prints. A failure is never taken for an empty answer.
std::string git_says(const fs::path& root, const std::vector<std::string>& words) {
  SubprocessResult run = git(root, words);
  if (run.status != 0) {
    throw BadInput(
        fmt::format("git {} failed in {}: {}", shell_line(words), shown(root), trimmed(run.err)));
  }
  return std::move(run.out);
}

Hunk::Range range_from(std::string_view text) {
  const std::vector<std::string_view> numbers = split(text.substr(1), ',');
  const auto count = static_cast<int>(numbers.size() > 1 ? to_integer(numbers[1]).value() : 1);
  return {static_cast<int>(to_integer(numbers[0]).value()) + (count == 0 ? 1 : 0), count};
}

/// The names that a command with -z prints.
std::vector<std::string> names_from(const fs::path& top, const std::vector<std::string>& words) {
  const std::string text = git_says(top, words);
  std::vector<std::string> names;
  for (const std::string_view name : split(text, '\0')) {
    names.emplace_back(name);
  }
  std::erase(names, "");
  return names;
}

/// The commit of a submodule at a commit of its parent; empty if it was none then.
std::string submodule_at(const fs::path& top, const std::string& hash, const std::string& name) {
  // The entry is "MODE TYPE HASH<tab>PATH".
  const std::string entry = git_says(top, {"--literal-pathspecs", "ls-tree", hash, "--", name});
  return entry.starts_with("160000 ") ? std::string(split(split(entry, '\t')[0], ' ')[2]) : "";
}

void add_changed_files(const fs::path& top, const std::string& hash, std::set<fs::path>& files) {
  std::vector<std::string> names = names_from(
      top, {"diff", "--name-only", "--no-renames", "--ignore-submodules=none", "-z", hash, "--"});
  std::ranges::move(names_from(top, {"ls-files", "--others", "--exclude-standard", "-z"}),
                    std::back_inserter(names));
  // Git does not look at a file that is marked assume-unchanged or skip-worktree.
  for (const std::string& entry : names_from(top, {"ls-files", "-v", "-z"})) {
    const fs::path file = top / entry.substr(2);
    if ((entry[0] == 'S' || entry[0] >= 'a') && fs::is_regular_file(fs::symlink_status(file)) &&
        file_at(top, hash, file) != read_file(file)) {
      files.insert(file);
    }
  }
  for (const std::string& name : names) {
    const std::string before = fs::exists(top / name / ".git") ? submodule_at(top, hash, name) : "";
    if (!before.empty() && git(top / name, {"cat-file", "-e", before}).status == 0) {
      add_changed_files(top / name, before, files);
    } else {
      files.insert((top / name / "").parent_path());
    }
  }
}

/// Each entry is "MODE HASH STAGE<tab>PATH".
void export_into(const fs::path& top, const std::string& commit, const fs::path& folder,
                 std::vector<fs::path>& links) {
  fs::create_directories(folder);
  const TemporaryFolder scratch;
  const auto must = [&](std::vector<std::string> words) {
    words.insert(words.begin(),
                 {"git", "-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c",
                  "core.fsmonitor=false", "--work-tree", folder});
    SubprocessResult run =
        run_to_its_end({.words = words,
                        .folder = top,
                        .environment = {{"GIT_INDEX_FILE", scratch.path() / "index"}}});
    if (run.status != 0) {
      throw BadInput(fmt::format("git cannot give the files of {} in {}: {}", commit, shown(top),
                                 trimmed(run.err)));
    }
    return std::move(run.out);
  };
  must({"read-tree", "--reset", "-u", "--no-recurse-submodules", commit});
  const std::string entries = must({"ls-files", "--stage", "-z"});
  for (const std::string_view entry : split(entries, '\0')) {
    const std::string_view path = entry.substr(entry.find('\t') + 1);
    if (entry.starts_with("160000 ") && fs::exists(top / path / ".git")) {
      export_into(top / path, std::string(split(entry, ' ')[1]), folder / path, links);
    } else if (entry.starts_with("120000 ") && fs::is_symlink(folder / path)) {
      links.push_back(folder / path);
    }
  }
}

}  // namespace

std::vector<Hunk> hunks_between(std::string_view before, std::string_view after) {
  const TemporaryFolder scratch;
  write_file(scratch.path() / "before", before);
  write_file(scratch.path() / "after", after);
  const SubprocessResult diff =
      git({}, {"diff", "--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--text",
               "--patience", "--unified=0", "--inter-hunk-context=0", "--",
               scratch.path() / "before", scratch.path() / "after"});
  if (diff.status != (before == after ? 0 : 1) || diff.out.empty() != (before == after)) {
    throw MachineLacks(fmt::format("git cannot compare two texts: {}", trimmed(diff.err)));
  }
  std::vector<Hunk> hunks;
  for (const std::string_view line : split(diff.out, '\n')) {
    if (line.starts_with("@@ -")) {
      const std::vector<std::string_view> words = split(line, ' ');
      hunks.push_back({range_from(words[1]), range_from(words[2])});
    }
  }
  return hunks;
}

std::string commit_named(const fs::path& root, const std::string& revision) {
  const SubprocessResult commit =
      git(root, {"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"});
  if (commit.status != 0) {
    const bool shallow = trimmed(git(root, {"rev-parse", "--is-shallow-repository"}).out) == "true";
    throw BadInput(fmt::format(
        "\"{}\" is not a git revision of {}: {}", revision, root.string(),
        shallow
            ? "this is a shallow clone, which may lack it; fetch it, or run: git fetch --unshallow"
            : trimmed(commit.err)));
  }
  return std::string(trimmed(commit.out));
}

std::optional<std::string> merge_base(const fs::path& root, const std::string& revision) {
  const SubprocessResult run = git(root, {"merge-base", commit_named(root, revision), "HEAD"});
  if (run.status > 1) {
    throw BadInput(fmt::format("git merge-base failed in {}: {}", shown(root), trimmed(run.err)));
  }
  return run.status == 0 ? std::optional(std::string(trimmed(run.out))) : std::nullopt;
}

std::vector<std::string> commits_between(const fs::path& root,
                                         const std::vector<std::string>& earlier,
                                         const std::string& last, bool by_halving) {
  std::vector<std::string> words{"rev-list", by_halving ? "--bisect-all" : "--topo-order", last,
                                 "--not"};
  words.insert(words.end(), earlier.begin(), earlier.end());
  words.emplace_back("--");
  const std::string listed = git_says(root, words);
  std::vector<std::string> commits;
  for (const std::string_view line : split(trimmed(listed), '\n')) {
    commits.insert(commits.end(), line.empty() ? 0 : 1,
                   std::string(line.substr(0, line.find(' '))));
  }
  return commits;
}

std::string headline_of(const fs::path& root, const std::string& commit) {
  return printable(trimmed(git_says(
      root, {"log", "-1", "--no-show-signature", "--abbrev=12", "--format=%h %s", commit, "--"})));
}

fs::path top_of_work_tree(const fs::path& root) {
  const std::string line = git_says(root, {"rev-parse", "--show-toplevel"});
  return line.substr(0, line.rfind('\n'));
}

void export_commit(const fs::path& top, const std::string& commit, const fs::path& folder) {
  std::vector<fs::path> links;
  export_into(top, commit, folder, links);
  for (const fs::path& link : links) {
    const fs::path own_link = top / link.lexically_relative(folder);
    const fs::path target = (own_link.parent_path() / fs::read_symlink(link)).lexically_normal();
    const fs::path real = lies_within(target, top) ? target : fs::weakly_canonical(target);
    fs::remove(link);
    fs::create_symlink(lies_within(real, top) ? folder / real.lexically_relative(top) : real, link);
  }
}

std::vector<fs::path> files_changed_since(const fs::path& root, const std::string& revision) {
  const std::string hash = commit_named(root, revision);
  std::set<fs::path> files;
  add_changed_files(top_of_work_tree(root), hash, files);
  return {files.begin(), files.end()};
}

std::vector<std::string> texts_changed_between(const fs::path& root, const std::string& before,
                                               const std::string& after) {
  std::vector<std::string> files;
  for (const std::string& line :
       names_from(top_of_work_tree(root), {"diff-tree", "-r", "--numstat", "--no-renames",
                                           "--ignore-submodules", "-z", before, after})) {
    // After two counts, which are dashes for a binary file.
    if (!line.starts_with('-')) {
      files.push_back(line.substr(line.find('\t', line.find('\t') + 1) + 1));
    }
  }
  return files;
}

std::set<fs::path> files_known_to_git(const fs::path& root) {
  const fs::path top = top_of_work_tree(root);
  std::set<fs::path> files;
  for (const char* which : {"--recurse-submodules", "--others"}) {
    for (const std::string& name :
         names_from(top, {"ls-files", which, "--exclude-standard", "-z"})) {
      files.insert(top / name);
    }
  }
  return files;
}

std::optional<std::string> file_at(const fs::path& root, const std::string& hash,
                                   const fs::path& file) {
  const fs::path top = top_of_work_tree(root);
  const fs::path name = file.lexically_relative(top);
  if (!git_says(top, {"--literal-pathspecs", "ls-tree", hash, "--", name}).empty()) {
    // With --filters, a file that Git LFS keeps comes back as itself, not as its pointer.
    return git_says(top, {"cat-file", "--filters", fmt::format("{}:{}", hash, name.string())});
  }
  for (fs::path folder = name.parent_path(); !folder.empty(); folder = folder.parent_path()) {
    const std::string inner =
        fs::exists(top / folder / ".git") ? submodule_at(top, hash, folder) : "";
    if (!inner.empty()) {
      return file_at(top / folder, inner, file);
    }
  }
  return std::nullopt;
}

std::string commit_of(const fs::path& root) {
  const SubprocessResult head = git(root, {"rev-parse", "--short=12", "HEAD"});
  if (head.status != 0) {
    return "";
  }
  const bool changed =
      !git_says(root, {"status", "--porcelain", "--no-renames", "--untracked-files=no"}).empty();
  return std::string(trimmed(head.out)) + (changed ? "+changes" : "");
}

}  // namespace playproof
