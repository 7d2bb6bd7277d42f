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

}  // namespace

std::vector<fs::path> files_changed_since(const fs::path& root, const std::string& revision) {
  const SubprocessResult commit =
      git(root, {"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"});
  if (commit.status != 0) {
    throw BadInput(fmt::format("\"{}\" is not a git revision of {}: {}", revision, root.string(),
                               trimmed(commit.err)));
  }
  const std::string hash(trimmed(commit.out));
  const std::string names =
      git(root, {"diff", "--name-only", "--no-renames", "--relative", "-z", hash, "--"}).out +
      git(root, {"ls-files", "--others", "--exclude-standard", "-z"}).out;
  std::vector<fs::path> files;
  for (const std::string_view name : split(names, '\0')) {
    if (!name.empty()) {
      files.push_back(root / name);
    }
  }
  return files;
}

std::optional<std::string> file_at(const fs::path& root, const std::string& revision,
                                   const fs::path& file) {
  // With --filters, a file that Git LFS keeps comes back as itself, not as its pointer.
  const std::string object =
      fmt::format("{}:./{}", revision, file.lexically_relative(root).string());
  SubprocessResult shown = git(root, {"cat-file", "--filters", "--end-of-options", object});
  return shown.status == 0 ? std::optional(std::move(shown.out)) : std::nullopt;
}

std::string commit_of(const fs::path& root) {
  const SubprocessResult head = git(root, {"rev-parse", "--short=12", "HEAD"});
  if (head.status != 0) {
    return "";
  }
  const bool changed =
      !git(root, {"status", "--porcelain", "--untracked-files=no", "."}).out.empty();
  return std::string(trimmed(head.out)) + (changed ? "+changes" : "");
}

}  // namespace playproof
