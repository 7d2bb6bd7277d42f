#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/declarations.hpp"
#include "platform/files.hpp"
#include "program/host/program.hpp"

namespace playproof {

inline constexpr std::array<std::string_view, 6> built_in_checks{"memory",     "leak", "hitch",
                                                                 "frame-rate", "save", "flash"};
/// It names more of them that are off, with commas between.
inline constexpr const char* checks_off_variable = "PLAYPROOF_WITHOUT";
/// As for Budgets. Throws BadInput with the nearest valid name.
unsigned bit_of_check(std::string_view name);

/// The budgets that a game may have of its own, under [games.NAME.reach] and the like.
/// They count ticks, not seconds, so that the gate's verdicts never depend on the machine's speed.
struct Budgets {
  /// For one search.
  std::int64_t reach_ticks = 500'000'000;
  std::int64_t reach_memory_mb = 2048;
  /// For the gate's campaign, over all stages.
  std::int64_t monkey_ticks = 2'000'000;
  std::int64_t monkey_seed = 1;
  /// For one comparison, over all stages.
  std::int64_t compare_ticks = 6'000'000;
  /// A bit for each of `built_in_checks`.
  unsigned checks_off = 0;
};

/// A program's ticks cost hundreds of times more. The budgets outside [games] are not for it.
inline constexpr Budgets program_budgets{
    .reach_ticks = 1'000'000, .monkey_ticks = 200'000, .compare_ticks = 200'000};

struct ProgramSettings {
  Program program;
  /// A line for the shell.
  std::string build;
};

/// A finding that is shown but does not block a merge, until it expires.
struct KnownFinding {
  std::string game;
  std::string signature;
  std::string reason;
  std::chrono::year_month_day expires{};
};

/// The contents of playproof.toml.
struct Settings {
  /// Relative to the project's root.
  struct Paths {
    std::string games = "games";
    std::string golden = "golden";
    std::string corpus = "fuzz/corpus";
    std::string out = "reports/out";
    /// Shell patterns for files that no check is meant to read.
    std::vector<std::string> ignore;
    /// Whether the settings name `golden`, and so say that the games have scenes.
    bool expects_scenes = false;
  };

  Paths paths;
  Budgets budgets;
  std::map<std::string, Budgets, std::less<>> game_budgets;
  std::map<std::string, ProgramSettings> programs;
  std::map<std::string, Declarations> declarations;

  /// "auto" is exact on a golden's own renderer and drift on any other; or "exact", or "drift".
  std::string golden_tolerance = "auto";
  /// If not empty, the only renderer fingerprint on which goldens may be checked or approved.
  std::string golden_reference;

  /// Processor time without a sign of life after which a worker counts as hung.
  double hang_seconds = 5;
  /// Processor time for one unit test.
  std::int64_t unit_test_seconds = 120;
  std::int64_t max_game_file_lines = 300;
  std::vector<KnownFinding> known;

  const Budgets& budgets_of(std::string_view game) const;
  bool is_turned_off(std::string_view game, std::string_view check) const;
};

/// Throws BadInput, with line and column, for bad TOML, an unknown key or a value out of range.
Settings parse_settings(std::string_view text, const fs::path& file);

/// `paths.out`, whatever else is wrong with the settings; or the default.
std::string out_path_in(std::string_view text);

}  // namespace playproof
