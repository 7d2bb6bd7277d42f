#include "gate/console.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "platform/log.hpp"
#include "report/tally.hpp"

namespace playproof {
namespace {

constexpr int bar_width = 20;
constexpr std::size_t least_cell_width = 11;
constexpr std::size_t most_detail_lines = 30;

std::string heading_of(const CheckResult& result) {
  return fmt::format("{} {} {} {}",
                     result.status == Status::failed ? "FAILED" : name_of(result.status),
                     result.game, result.layer, result.name);
}

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 4 ? size.ws_col : 80;
}

std::string labelled(std::string_view label, std::string_view text) {
  return text.empty() ? "" : fmt::format("  {:<9} {}\n", fmt::format("{}:", label), text);
}

std::string indented(std::string_view details) {
  std::string text;
  std::size_t count = 0;
  for (const std::string_view line : split(trimmed(details), '\n')) {
    if (++count > most_detail_lines) {
      return text + "    (more in the report)\n";
    }
    text += line.empty() ? "" : fmt::format("    {}\n", abbreviated(line, 600));
  }
  return text;
}

/// Empty where the message has it already.
std::string notice_line(const CheckResult& result) {
  const std::string& notice = result.facts.notice;
  return labelled("note", result.message.find(notice) == std::string::npos ? notice : "");
}

std::string explanation_of(const CheckResult& result) {
  const bool repeats = result.message.starts_with(result.happened) && !result.happened.empty();
  return fmt::format("{}: {}\n", heading_of(result), result.message) +
         labelled("expected", result.expected) +
         labelled("happened", repeats ? result.message : result.happened) + notice_line(result) +
         indented(result.details) +
         labelled("tape", result.tape.empty() ? "" : shown(result.tape)) +
         labelled("replay", result.replay) + "\n";
}

/// One for each check and reason, with all its games.
std::string skipped_lines(const Report& report) {
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> games;
  for (const CheckResult& result : report.checks) {
    if (result.status == Status::skipped) {
      games[{result.name, result.message}].push_back(result.game);
    }
  }
  std::string text;
  for (const auto& [check, names] : games) {
    text += fmt::format("skipped {} for {}: {}\n", check.first, join(names, ", "), check.second);
  }
  return text;
}

std::string overview_cell(const Report& report, const std::string& game, const std::string& layer) {
  Tally tally;
  for (const CheckResult& result : report.checks) {
    if (result.game == game && result.layer == layer) {
      tally.add(result);
    }
  }
  if (const int blocking = tally.failed + tally.undecided; blocking > 0) {
    return fmt::format("{}/{} BAD", blocking, tally.total());
  }
  std::vector<std::string> counts;
  for (const auto& [count, word] : {std::pair(tally.passed, "ok"), {tally.known, "known"}}) {
    if (count > 0) {
      counts.push_back(fmt::format("{} {}", count, word));
    }
  }
  return counts.empty() ? "-" : join(counts, ", ");
}

std::string overview(const Report& report) {
  std::vector<std::string> games;
  std::size_t width = 0;
  for (const CheckResult& result : report.checks) {
    if (std::ranges::count(games, result.game) == 0) {
      games.push_back(result.game);
      width = std::max(width, result.game.size());
    }
  }
  std::size_t cell_width = least_cell_width;
  for (const std::string& game : games) {
    for (const std::string& layer : report.layers) {
      cell_width = std::max(cell_width, overview_cell(report, game, layer).size());
    }
  }
  std::string table(width, ' ');
  for (const std::string& layer : report.layers) {
    table += fmt::format(" {:>{}}", layer, cell_width);
  }
  for (const std::string& game : games) {
    table += fmt::format("\n{:<{}}", game, width);
    for (const std::string& layer : report.layers) {
      table += fmt::format(" {:>{}}", overview_cell(report, game, layer), cell_width);
    }
  }
  return table + "\n";
}

std::string tally(const Report& report) {
  std::vector<std::string> counts;
  for (const Status status :
       {Status::passed, Status::failed, Status::undecided, Status::known, Status::skipped}) {
    if (const auto count = std::ranges::count(report.checks, status, &CheckResult::status);
        count > 0) {
      counts.push_back(fmt::format("{} {}", count, name_of(status)));
    }
  }
  const std::string deep = report.deep_left_out > 0
                               ? fmt::format("; {} deep checks left out", report.deep_left_out)
                               : "";
  return fmt::format("{}: {} in {:.1f} s{}\n", passed(report) ? "PASSED" : "FAILED",
                     join(counts, ", "), report.seconds, deep);
}

}  // namespace

Progress::Progress() : on_terminal_(isatty(STDERR_FILENO) != 0 && shows_progress()) {
  const char* terminal = std::getenv("TERM");
  on_terminal_ = on_terminal_ && terminal != nullptr && std::string_view(terminal) != "dumb";
}

Progress::~Progress() {
  clear_line();
}

void Progress::clear_line() const {
  if (on_terminal_) {
    std::fputs("\r\x1b[K", stderr);
  }
}

void Progress::report(std::span<const CheckResult> results) {
  clear_line();
  for (const CheckResult& result : results) {
    const std::string line =
        heading_of(result) + (result.message.empty() ? "" : ": ") + result.message;
    (result.status == Status::passed || result.status == Status::skipped ? log_detail
                                                                         : log_info)(line);
  }
}

void Progress::advance(double share, const std::string& status) {
  share = std::clamp(share, 0.0, 1.0);
  if (on_terminal_) {
    const std::string bar(static_cast<std::size_t>(share * bar_width), '#');
    const std::string line = fmt::format("[{:<{}}] {}", bar, bar_width, printable(status));
    fmt::print(stderr, "\r\x1b[K{}", abbreviated(line, terminal_columns() - 4));
  } else if (const int tenths = static_cast<int>(share * 10); tenths > tenths_shown_) {
    tenths_shown_ = tenths;
    log_info(fmt::format("{:>3}% {}", 10 * tenths, status));
  }
}

std::string verdict_text(const Report& report, const fs::path& out) {
  std::string text;
  for (const CheckResult& result : report.checks) {
    if (result.status == Status::skipped) {
      continue;
    }
    if (result.status != Status::passed) {
      text += explanation_of(result);
    } else if (!result.facts.notice.empty()) {
      text += fmt::format("{}: {}\n", heading_of(result), result.message) + notice_line(result);
    }
  }
  return text + skipped_lines(report) + overview(report) + tally(report) +
         fmt::format("Report: {}\n", shown(out / "index.html"));
}

}  // namespace playproof
