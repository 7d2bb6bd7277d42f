#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/project.hpp"

// Each benchmark measures something beside its baseline, in one run on one machine.
namespace playproof::bench {

struct Figure {
  std::string what;
  std::string unit;
  double measured = 0;
  std::optional<double> baseline;
  /// What the baseline is, and anything else that a reader must know.
  std::string note;
};

struct Options {
  const Project& project;
  std::vector<const GameEntry*> games;
  /// Those that are executables of their own are not among `games`.
  std::vector<const GameEntry*> programs;
  /// The native odiff program, for the baseline of `diff`.
  std::string odiff;
};

// Of whole processes.
std::vector<Figure> measure_gate(const Options& options);
std::vector<Figure> measure_compare(const Options& options);
std::vector<Figure> measure_mutate(const Options& options);
std::vector<Figure> measure_programs(const Options& options);
std::vector<Figure> measure_diff(const Options& options);
std::vector<Figure> measure_start_up(const Options& options);

// Of loops within a worker.
std::vector<Figure> measure_monkey(const Options& options);
std::vector<Figure> measure_reach(const Options& options);
std::vector<Figure> measure_guided_search(const Options& options);
std::vector<Figure> measure_unhinted_search(const Options& options);
std::vector<Figure> measure_snapshots(const Options& options);
std::vector<Figure> measure_frames(const Options& options);

// In headless Chromium.
std::vector<Figure> measure_web(const Options& options);

}  // namespace playproof::bench
