#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "platform/files.hpp"
#include "project/jobs/check.hpp"

namespace playproof {

/// What was checked. Each digest is 16 hex digits.
struct Stamp {
  /// The commit, with "+changes" after it if the tree differs; empty outside git.
  std::string commit;
  /// Of the running program.
  std::string binary;
  /// Of the settings, stages, witnesses, scenes, goldens and corpus.
  std::string data;
  /// Of the games' source files, stages and scenes: all that decides what a shot shows. Unlike
  /// `binary`, it is the same for every build of one tree, and approving goldens leaves it alone.
  std::string sources;

  friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// "COMMIT:BINARY:DATA": the `stamp` of report.json.
std::string to_string(const Stamp& stamp);

/// One part of a run that was split with --shard I/N. Parts count from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

/// The results of `verify`, `monkey`, `merge` or `golden review`.
struct Report {
  /// The command's name, and the words that choose what it checks.
  std::string command;
  Stamp stamp;
  std::optional<Shard> shard;
  /// False for the report that stands in while a run is under way, and after it was killed.
  bool finished = false;
  std::vector<CheckResult> checks;
  /// How many deep checks were left out.
  int deep_left_out = 0;
  double seconds = 0;
  /// For `golden review`: the revision that the goldens were compared with.
  std::string base;
  /// For a shard of `verify`: every job of the whole run, as from `job_name_of`.
  std::vector<std::string> planned;
  /// This program, as a shell at the root of any checkout would name it, and as its messages do.
  std::string runner;
  std::string local_runner;
  /// The columns of its tables. report.json does not store them.
  std::vector<std::string> layers;
  /// The web modules with which its page plays tapes, as GAME and GAME.base. They go into its
  /// folder.
  std::map<std::string, fs::path> players;
};

/// Whether the run finished, and no check blocks.
bool passed(const Report& report);

/// The one line of JSON that --json prints. Files are named as from the working folder.
std::string to_json(const Report& report);

/// Writes report.json, junit.xml, summary.md and index.html. The folder can be moved afterwards.
void write_report(const Report& report, const fs::path& folder);

/// For a command that ends in an error: a report in `folder` that says "passed" is removed, so that
/// nobody takes it for this run's.
void withdraw_pass(const fs::path& folder);

/// "GAME LAYER JOB".
std::string job_name_of(std::string_view game, std::string_view layer, std::string_view job);

/// Reads `folder`/report.json, and finds its tapes and pictures in `folder`. Throws BadInput.
Report read_report(const fs::path& folder);

}  // namespace playproof
