#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/files.hpp"

namespace playproof {

/// The hidden list of what playproof has written below a folder: a line of digest and name for each
/// file. Several processes may add to it at once. Names are relative to the folder.
class Ledger {
 public:
  explicit Ledger(fs::path folder) : folder_(std::move(folder)) {}

  /// Whether the file is there, and is as playproof wrote it.
  bool vouches_for(const fs::path& name) const;
  /// Whether playproof has written a file of this name, whatever has become of it.
  bool lists(const fs::path& name) const;
  std::vector<fs::path> names() const;

  /// Call it before the file is written. Throws BadInput.
  void add(const fs::path& name, std::string_view bytes) const;
  /// Vouches for a file as it is now. That needs no free space, and is stored by `compact`.
  void adopt(const fs::path& name);

  /// Leaves one line for each file that is still there. Throws BadInput.
  void compact();
  bool is_long() const;

 private:
  fs::path file() const { return folder_ / ".playproof-written"; }
  std::string text() const;
  /// Empty unless it is a plain file.
  std::string line_as_it_is(const fs::path& name) const;

  fs::path folder_;
  std::string adopted_;
};

}  // namespace playproof
