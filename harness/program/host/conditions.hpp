#pragma once

#include "program/host/disk.hpp"
#include "program/protocol.hpp"

namespace playproof {

/// What a program meets at its launch, besides its seed. A tape is played under the default ones.
struct Conditions {
  int display_rate = protocol::ticks_per_second;
  /// What an earlier run has left.
  Disk disk;
  bool logs_files = false;
  bool meters_heap = false;
  bool counts_instructions = false;
  /// It goes on past what a sanitizer reports, if it was built so that it can.
  bool outlives_reports = false;

  friend bool operator==(const Conditions&, const Conditions&) = default;
};

}  // namespace playproof
