#pragma once

#include <span>
#include <string>

#include "report/report.hpp"

// What a person sees of a run: progress on stderr, and the verdict on stdout.
namespace playproof {

/// One line that is rewritten on a terminal; elsewhere, a plain line for each result that needs
/// attention and for each tenth of the work.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void report(std::span<const CheckResult> results);
  /// `share` is from 0 to 1.
  void advance(double share, const std::string& status);

 private:
  void clear_line() const;

  bool on_terminal_;
  int tenths_shown_ = 0;
};

/// Each check that did not pass, with what was expected, what happened and how to replay it; then
/// a table of games by layers, and the verdict.
std::string verdict_text(const Report& report, const fs::path& out);

}  // namespace playproof
