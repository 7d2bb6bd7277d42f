#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "platform/files.hpp"

namespace playproof {

/// The files that differ from `revision`, committed or not, and those that git does not know yet:
/// in the whole repository that `root` lies in, and in its submodules. A submodule or repository
/// whose earlier files are not known is given as its folder. Throws BadInput.
std::vector<fs::path> files_changed_since(const fs::path& root, const std::string& revision);

/// The text files that differ between two commits, from the top of the work tree.
std::vector<std::string> texts_changed_between(const fs::path& root, const std::string& before,
                                               const std::string& after);

/// Those in which `files_changed_since` would see a change.
std::set<fs::path> files_known_to_git(const fs::path& root);

/// What a file of that repository held at a commit; nothing if it was not there. Throws BadInput.
std::optional<std::string> file_at(const fs::path& root, const std::string& hash,
                                   const fs::path& file);

/// Lines of one file that take the place of lines of another. Lines count from 1; an empty range
/// begins at the line after the gap.
struct Hunk {
  struct Range {
    int first = 1;
    int count = 0;
  };
  Range removed;
  Range added;
};

/// Between any two texts. Throws MachineLacks if git cannot say.
std::vector<Hunk> hunks_between(std::string_view before, std::string_view after);

/// The whole hash of a revision. Throws BadInput, which tells a shallow clone how to get it.
std::string commit_named(const fs::path& root, const std::string& revision);

/// Where the checked-out commit parted from a revision; nothing if the clone has no such commit.
/// Throws BadInput.
std::optional<std::string> merge_base(const fs::path& root, const std::string& revision);

/// Those that `last` has and none of `earlier` has, the latest first; or, `by_halving`, first those
/// that part them most evenly. Throws BadInput.
std::vector<std::string> commits_between(const fs::path& root,
                                         const std::vector<std::string>& earlier,
                                         const std::string& last, bool by_halving = false);
/// Its short hash and its subject.
std::string headline_of(const fs::path& root, const std::string& commit);

/// The top of the work tree that `root` lies in.
fs::path top_of_work_tree(const fs::path& root);

/// Writes the files of a commit, with its submodules, into a new folder. A link to a file of the
/// repository leads to the commit's own. The repository is only read. Throws BadInput.
void export_commit(const fs::path& top, const std::string& commit, const fs::path& folder);

/// The commit that is checked out, with "+changes" if a tracked file differs; empty outside git.
std::string commit_of(const fs::path& root);

}  // namespace playproof
