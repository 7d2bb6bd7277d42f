#pragma once

#include <chrono>
#include <span>

#include "film/films.hpp"
#include "platform/descriptor.hpp"
#include "platform/output_folder.hpp"
#include "project/project.hpp"
#include "report/report.hpp"

namespace playproof {

/// Looks after a report's folder during one run. It waits for any other run that is using the
/// folder, and at once replaces the report there with an unfinished one, so that a run which is
/// killed never leaves a report that says "passed". It replaces and removes only what
/// playproof wrote.
class ReportedRun {
 public:
  /// `heading` is the report without its stamp and results; it names the layers.
  ReportedRun(const Project& project, Report heading, fs::path out);

  const Stamp& stamp() const { return report_.stamp; }

  /// For checking again after a change: the report is unfinished once more, and keeps its files.
  void reopen();

  /// Marks the known findings among `results`.
  void excuse(std::span<CheckResult> results) const;

  /// Besides the games' own, which `finish` looks for.
  void add_player(const std::string& name, const fs::path& file) { report_.players[name] = file; }

  film::Crew& film_crew() { return film_crew_; }

  /// Writes the report, with its checks in order of game and layer.
  const Report& finish(std::vector<CheckResult> checks, int deep_left_out = 0);

 private:
  void remove_old_evidence() const;

  const Project* project_;
  Report report_;
  fs::path out_;
  film::Crew film_crew_;
  Descriptor lock_;
  OutputFolder evidence_;
  std::chrono::steady_clock::time_point began_;
};

}  // namespace playproof
