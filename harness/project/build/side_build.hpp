#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/descriptor.hpp"
#include "project/build/own_build.hpp"

namespace playproof {

/// The entries of a cache that a person can set.
CmakeCache settings_in(const CmakeCache& cache);

/// A few lines of a build's log, each after a line feed.
std::string log_excerpt(const std::string& log);

/// A folder in the user's cache in which other trees are built as this program was. It is locked
/// for as long as this lives.
class SideBuild {
 public:
  /// A tree holds what `top` does. `purpose` names a folder of the cache.
  SideBuild(CmakeBuild own, fs::path top, const std::string& purpose);

  const CmakeBuild& own() const { return own_; }
  const fs::path& folder() const { return folder_; }
  const fs::path& top() const { return top_; }

  /// Where something that lies within `top` is in a tree.
  fs::path place_in(const fs::path& tree, const fs::path& own_place) const;

  /// Where it lies as the project's own build does, the compiler's cache serves both.
  fs::path build_in(const fs::path& tree) const;
  fs::path program_in(const fs::path& tree) const;

  /// Makes a tree hold the working tree's files. See `copy_tree`.
  void copy_into(const fs::path& tree, const std::map<fs::path, std::string>& replaced = {}) const;

  /// A path in a setting is made to lead to the tree's own file, if it has that. Returns what
  /// was printed if it fails.
  std::optional<std::string> build(const fs::path& tree, const CmakeCache& settings) const;

  /// What a tree's settings come to when it is configured from nothing but these, with its paths
  /// made those of the working tree. They may be only some, if `failed` gets set.
  CmakeCache defaults_of(const fs::path& tree, CmakeCache settings, bool& failed) const;

  /// Keeps a log, and gives its place and its first error for a message.
  std::string excerpt_of(const std::string& log) const;

 private:
  std::string value_in(const fs::path& tree, const std::string& value) const;
  std::optional<std::string> configure(const fs::path& tree, const CmakeCache& settings,
                                       const fs::path& build) const;

  CmakeBuild own_;
  fs::path top_;
  /// As CMake spells it, which may be through a link.
  fs::path spelt_top_;
  fs::path folder_;
  Descriptor lock_;
};

}  // namespace playproof
