// What a program was compiled from, by its debug information.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "project/project.hpp"

namespace playproof {

/// Its executable, which may not be its launcher, and then its own libraries. It is launched to see
/// them, in a worker. There are none if it does not start.
std::vector<std::string> files_of_program(const Project& project, const Game& game);

/// Finds a build's sources in a tree, even if they were compiled somewhere else.
class SourceTree {
 public:
  /// Of the repository that the project lies in, or else of the project.
  explicit SourceTree(const Project& project);

  /// Empty if it is the machine's, or is not here.
  fs::path place_of(const fs::path& compiled) const;
  /// Each source of a file's units, with all the headers that it includes. Debug information
  /// leaves out a header that has only macros.
  std::map<fs::path, std::set<fs::path>> units_of(const std::string& file) const;
  /// Of those in the tree whose path ends so, the nearest to `near`; empty if there is none.
  fs::path file_named(const std::string& name, const fs::path& near) const;

 private:
  const std::vector<fs::path>& includes_of(const fs::path& file) const;

  fs::path root_;
  fs::path top_;
  mutable std::multimap<fs::path, fs::path> by_file_name_;
  mutable std::map<fs::path, std::vector<fs::path>> includes_;
};

}  // namespace playproof
