#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "platform/ledger.hpp"

namespace playproof {

/// A folder in which playproof chooses the files' names, and which may hold the user's files too.
/// While this lives, `write_file` lists what it writes there, in this process and in its workers,
/// and refuses to replace anything else.
class OutputFolder {
 public:
  /// Whether a file that is not listed seems to be an earlier one of the `bytes` that would replace
  /// it. Such a file is set aside, and stops nothing.
  using Resemblance = bool (*)(const fs::path& file, std::string_view bytes);

  /// Looks after these `parts` of the folder. It makes nothing until a file is written.
  OutputFolder(const fs::path& folder, Resemblance resembles, std::vector<fs::path> parts = {"."});
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;
  ~OutputFolder();

  Ledger& ledger() { return ledger_; }

  /// For a file that the user has named as an output, and which may lie here too.
  void leave_out(const fs::path& file) {
    left_out_ = (fs::current_path() / file).lexically_normal();
  }

  /// Throws BadInput if something has this name that is not as playproof wrote it.
  void insist_on_own(const fs::path& name) const;

  /// Removes what playproof wrote under this name or below it, and the folders that this empties.
  /// Throws BadInput.
  void remove_own(const fs::path& part, std::span<const std::string_view> spared = {}) const;

  /// For `write_file`: lists a file that lies in a living output folder, or throws BadInput.
  static void admit(const fs::path& file, std::string_view bytes);

  /// Removes a file, unless it lies in a living output folder and playproof did not write it.
  static void discard(const fs::path& file);

 private:
  /// Empty for a file that it does not look after.
  fs::path name_of(const fs::path& file) const;
  void make_way(const fs::path& name, std::string_view bytes) const;

  fs::path as_given_;
  fs::path folder_;
  Resemblance resembles_;
  std::vector<fs::path> parts_;
  fs::path left_out_;
  Ledger ledger_;
};

}  // namespace playproof
