// Reads what the XML reporter of Catch2 2 or 3 wrote.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace playproof {

struct CaseReport {
  struct Miss {
    /// FILE:LINE.
    std::string place;
    /// Such as "CHECK( life > 0 )"; empty for what happened outside any assertion.
    std::string assertion;
    /// The assertion with its values, or the exception, signal or message.
    std::string happened;
    /// What INFO and CAPTURE said just before.
    std::vector<std::string> notes;
  };

  /// False if the program ended before it had given the case a result.
  bool ended = false;
  /// Catch2's own verdict, which heeds [!mayfail] and [!shouldfail].
  bool succeeded = false;
  bool skipped = false;
  /// Whether the run came to its end without the case.
  bool absent = false;
  int assertions = 0;
  std::vector<Miss> misses;
  /// What the case wrote to std::cout and std::cerr.
  std::string output;
};

/// A report that is cut short gives what it holds.
CaseReport read_case_report(std::string_view xml, std::string_view case_name);

}  // namespace playproof
