#pragma once

#include <optional>
#include <string>

#include "explore/run/lane.hpp"

namespace playproof {

/// Keeps each lane's latest state on disk, so that a campaign which is stopped can go on. Only the
/// campaign that wrote it, run by the same program on the same data, reads it back.
class Journal {
 public:
  struct Entry {
    LaneState state;
    /// How long the campaign had run.
    double seconds = 0;
  };

  /// An empty `folder` keeps nothing. `identity` says what campaign this is.
  Journal(fs::path folder, std::string identity)
      : folder_(std::move(folder)), identity_(std::move(identity)) {}

  std::optional<Entry> read(std::size_t lane) const;
  void write(std::size_t lane, const LaneState& state, double seconds) const;
  /// For when the campaign's report is written.
  void discard() const;

 private:
  fs::path file_of(std::size_t lane) const;

  fs::path folder_;
  std::string identity_;
};

}  // namespace playproof
