#include "host/git.hpp"

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "system/subprocess.hpp"

namespace playproof {
namespace {

SubprocessResult git(const fs::path& root, std::vector<std::string> words) {
  words.insert(words.begin(), {"git", "--no-optional-locks"});
  return run_subprocess({.words = std::move(words), .folder = root});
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

}  // namespace

std::vector<Hunk> hunks_between(const fs::path& before, const fs::path& after) {
  const SubprocessResult diff =
      git({}, {"diff", "--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--text",
               "--patience", "--unified=0", "--inter-hunk-context=0", "--", fs::canonical(before),
               fs::canonical(after)});
  if (diff.status > 1) {
    throw MachineLacks(
        fmt::format("git cannot compare {} with the base's: {}", shown(after), trimmed(diff.err)));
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

fs::path top_of_work_tree(const fs::path& root) {
  const std::string line = git_says(root, {"rev-parse", "--show-toplevel"});
  return line.substr(0, line.rfind('\n'));
}

void export_commit(const fs::path& top, const std::string& commit, const fs::path& folder) {
  fs::create_directories(folder);
  const auto must = [&](std::vector<std::string> words) {
    words.insert(words.begin(),
                 {"git", "-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c",
                  "core.fsmonitor=false", "--work-tree", folder});
    SubprocessResult run =
        run_subprocess({.words = words,
                        .folder = top,
                        .environment = {{"GIT_INDEX_FILE", folder.string() + ".index"}}});
    if (run.status != 0) {
      throw BadInput(fmt::format("git cannot give the files of {} in {}: {}", commit, shown(top),
                                 trimmed(run.err)));
    }
    return std::move(run.out);
  };
  must({"read-tree", "--reset", "-u", "--no-recurse-submodules", commit});
  // Each entry is "MODE HASH STAGE<tab>PATH".
  const std::string entries = must({"ls-files", "--stage", "-z"});
  for (const std::string_view entry : split(entries, '\0')) {
    const std::string_view path = entry.substr(entry.find('\t') + 1);
    if (entry.starts_with("160000 ") && fs::exists(top / path / ".git")) {
      export_commit(top / path, std::string(split(entry, ' ')[1]), folder / path);
    }
  }
}

std::vector<fs::path> files_changed_since(const fs::path& root, const std::string& revision) {
  const std::string hash = commit_named(root, revision);
  const std::string names =
      git_says(root, {"diff", "--name-only", "--no-renames", "--relative", "-z", hash, "--"}) +
      git_says(root, {"ls-files", "--others", "--exclude-standard", "-z"});
  std::vector<fs::path> files;
  for (const std::string_view name : split(names, '\0')) {
    if (!name.empty()) {
      files.push_back(root / name);
    }
  }
  return files;
}

std::optional<std::string> file_at(const fs::path& root, const std::string& hash,
                                   const fs::path& file) {
  const std::string name = file.lexically_relative(root);
  if (git_says(root, {"--literal-pathspecs", "ls-tree", hash, "--", name}).empty()) {
    return std::nullopt;
  }
  // With --filters, a file that Git LFS keeps comes back as itself, not as its pointer.
  return git_says(root, {"cat-file", "--filters", fmt::format("{}:./{}", hash, name)});
}

std::string commit_of(const fs::path& root) {
  const SubprocessResult head = git(root, {"rev-parse", "--short=12", "HEAD"});
  if (head.status != 0) {
    return "";
  }
  const bool changed =
      !git_says(root, {"status", "--porcelain", "--no-renames", "--untracked-files=no", "."})
           .empty();
  return std::string(trimmed(head.out)) + (changed ? "+changes" : "");
}

}  // namespace playproof
