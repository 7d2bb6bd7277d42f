#pragma once

#include <optional>
#include <string>
#include <vector>

#include "system/files.hpp"

namespace playproof {

/// The files below `root` that differ from `revision`, committed or not, and those that git does
/// not know yet. Throws BadInput.
std::vector<fs::path> files_changed_since(const fs::path& root, const std::string& revision);

/// What a file below `root` held at a commit; nothing if it was not there. Throws BadInput.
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

/// Between any two files, whether git knows them or not. Throws MachineLacks if git cannot say.
std::vector<Hunk> hunks_between(const fs::path& before, const fs::path& after);

/// The whole hash of a revision. Throws BadInput, which tells a shallow clone how to get it.
std::string commit_named(const fs::path& root, const std::string& revision);

/// Where the checked-out commit parted from a revision; nothing if the clone has no such commit.
/// Throws BadInput.
std::optional<std::string> merge_base(const fs::path& root, const std::string& revision);

/// The top of the work tree that `root` lies in.
fs::path top_of_work_tree(const fs::path& root);

/// Makes `folder` hold the files of a commit, with its submodules, and touches only those that
/// differ from what it was last given. The repository is only read. Throws BadInput.
void export_commit(const fs::path& top, const std::string& commit, const fs::path& folder);

/// The commit that is checked out, with "+changes" if a tracked file differs; empty outside git.
std::string commit_of(const fs::path& root);

}  // namespace playproof
