#pragma once

#include "layers/oracles/save/figures.hpp"

// A life is one run of a program, from its launch until the player closes its window.

namespace playproof::oracles {

/// All that a program does to its files in one tick.
struct Save {
  /// What its life began with.
  Disk at_launch;
  std::int64_t tick = 0;
  Disk before;
  Disk after;
  std::vector<FileChange> changes;

  bool writes(const std::string& path) const;
  /// What a crash would leave, between any two of its calls or in the middle of one. The few that
  /// are given are spread over it.
  std::vector<Disk> cuts() const;
};

struct Life {
  std::vector<Save> saves;
  Disk left;
  /// When it first read each file that it began with, or looked for one of that name.
  std::map<std::string, std::int64_t> reads;
  std::optional<Failure> failure;
};

Life life_of(Rig& rig, const Trail& trail, const Disk& disk);

/// A program's figures just before a save, and just after it.
std::array<Figures, 2> figures_around(Rig& rig, const Trail& trail, const Save& save);

/// What a program comes up with from some files.
struct Restart {
  /// At a few moments after it has read them, with no input.
  std::vector<Figures> figures;
  /// Of its last frame then, and of one after more of the tape.
  std::array<std::uint32_t, 2> frames{};
  std::optional<Failure> failure;
  /// It read them before it showed anything.
  bool was_at_launch = false;

  /// Where it has settled.
  std::optional<std::int64_t> value_of(const std::string& figure) const;
};

Restart restart_from(Rig& rig, const Trail& trail, const Disk& disk, std::int64_t read_tick);

}  // namespace playproof::oracles
