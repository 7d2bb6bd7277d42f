#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/own_build.hpp"
#include "system/descriptor.hpp"

namespace playproof {

/// A folder in the user's cache in which other trees are built as this program was. It is locked
/// for as long as this lives.
class SideBuild {
 public:
  /// A tree holds what `top` does. `purpose` names a folder of the cache.
  SideBuild(CmakeBuild own, fs::path top, const std::string& purpose);

  const fs::path& folder() const { return folder_; }
  const fs::path& top() const { return top_; }

  /// Where something that lies within `top` is in a tree.
  fs::path place_in(const fs::path& tree, const fs::path& own_place) const;

  /// Where it lies as the project's own build does, the compiler's cache serves both.
  fs::path build_in(const fs::path& tree) const;
  fs::path program_in(const fs::path& tree) const;

  /// Configures a tree and builds its runner. Returns what was printed if that fails.
  std::optional<std::string> build(const fs::path& tree,
                                   std::vector<std::string> settings = {}) const;

  /// Keeps a log, and gives its place and its first error for a message.
  std::string excerpt_of(const std::string& log) const;

 private:
  CmakeBuild own_;
  fs::path top_;
  std::vector<std::string> configuration_;
  fs::path folder_;
  Descriptor lock_;
};

}  // namespace playproof
