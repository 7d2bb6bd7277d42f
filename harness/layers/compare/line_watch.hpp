#pragma once

#include <optional>
#include <vector>

#include "core/session.hpp"
#include "layers/compare/change.hpp"
#include "layers/compare/divergence.hpp"

namespace playproof::compare {

/// Notes when each changed line last ran, on the way to a difference.
class LineWatch {
 public:
  LineWatch(const Change& change, const Session& session);

  void before_step(std::int64_t steps_left);
  /// What has run since the last look `is_cause`: it made the difference itself.
  void note(bool is_cause);
  /// Where part of the state is hidden, a line may act long after it has run.
  void blame(Divergence& difference) const;

 private:
  struct Run {
    /// -1 if it is too long ago to be known.
    std::int64_t tick = -1;
    bool is_cause = false;
  };

  std::vector<Site> sites_met_lately() const;
  void take(Run run);

  const Change* change_;
  const Session* session_;
  std::vector<std::optional<Run>> runs_;
};

}  // namespace playproof::compare
