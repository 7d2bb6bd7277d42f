#pragma once

#include <map>
#include <span>
#include <vector>

#include "gate/plan.hpp"

namespace playproof {

/// Notices saves by looking at the files themselves, which works with every editor and file system.
class SaveWatcher {
 public:
  /// Watches the settings, this program, every game's data, and `more`.
  SaveWatcher(const Project& project, std::vector<fs::path> more);

  /// Waits until files have been written, made or removed, and then left alone for a moment.
  std::vector<fs::path> wait();

 private:
  using Listing = std::map<fs::path, std::pair<fs::file_time_type, std::uintmax_t>>;
  Listing look() const;

  std::vector<fs::path> places_;
  Listing seen_;
};

/// Whether a job checks this stage, witness, regression, scene or golden.
bool depends_on(const Project& project, const Job& job, const fs::path& file);

/// Whether a result is one that this job gives.
bool comes_from(const CheckResult& result, const Job& job);

}  // namespace playproof
