#pragma once

#include <map>
#include <set>
#include <span>
#include <vector>

#include "gate/plan.hpp"

namespace playproof {

/// Notices saves by looking at the files themselves, which works with every editor and file system.
class SaveWatcher {
 public:
  /// Watches the settings, this program, its sources and every game's data.
  explicit SaveWatcher(const Project& project);

  /// From now on, also watches what these jobs read.
  void add(std::span<const Job> jobs);

  /// Waits until files have been written, made or removed, and then left alone for a moment.
  std::vector<fs::path> wait();

  bool is_source(const fs::path& file) const { return sources_.contains(file); }

 private:
  using Listing = std::map<fs::path, std::pair<fs::file_time_type, std::uintmax_t>>;
  static void list(const fs::path& place, Listing& listing);
  void add(const fs::path& place);
  Listing look() const;

  std::vector<fs::path> places_;
  std::set<fs::path> sources_;
  Listing seen_;
};

}  // namespace playproof
