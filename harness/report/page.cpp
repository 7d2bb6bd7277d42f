#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/json.hpp"
#include "report/formats.hpp"
#include "report/page_source.hpp"

namespace playproof {
namespace {

constexpr std::string_view data_marker = "{data}";
constexpr std::size_t failed_tape_bytes = 16'000;
constexpr std::size_t passed_tape_bytes = 2'000;

constexpr std::size_t lines_after_failure = 3;

/// A long tape keeps its set-up, and what comes before its failing line or its end.
std::string tape_excerpt(std::string_view tape, std::size_t most_bytes, std::int64_t line) {
  if (tape.size() <= most_bytes) {
    return std::string(tape);
  }
  const std::vector<std::string_view> lines = split(tape, '\n');
  const std::size_t end =
      line > 0 ? std::min(lines.size(), line + lines_after_failure) : lines.size();
  std::size_t head = 0;
  for (std::size_t bytes = 0; head < end && bytes < most_bytes / 2; ++head) {
    bytes += lines[head].size() + 1;
  }
  std::size_t tail = end;
  for (std::size_t bytes = 0;
       tail > head && (bytes < most_bytes / 2 || (line > 0 && std::cmp_greater_equal(tail, line)));
       --tail) {
    bytes += lines[tail - 1].size() + 1;
  }
  std::vector<std::string> kept;
  const auto keep = [&](std::size_t first, std::size_t last, std::size_t next) {
    for (; first < last; ++first) {
      kept.push_back(abbreviated(lines[first], most_bytes / 2));
    }
    if (last < next) {
      kept.push_back(fmt::format("# … {} lines left out; the file has them all …", next - last));
    }
  };
  keep(0, head, tail);
  keep(tail, end, lines.size());
  return join(kept, "\n");
}

/// A page opened from a file cannot fetch another, so the texts that it shows travel inside it.
Json embedded_files(const Report& report, const Bundle& bundle) {
  std::map<std::string, std::string> texts;
  std::set<std::string> marked;
  for (const CheckResult& check : report.checks) {
    const bool fine = check.status == Status::passed;
    if (const std::string place = bundle.place_of(check.tape);
        !place.empty() && !(fine && texts.contains(place)) && !marked.contains(place)) {
      texts[place] =
          tape_excerpt(read_file(bundle.folder() / place),
                       fine ? passed_tape_bytes : failed_tape_bytes, check.facts.line.value_or(0));
      if (check.facts.line) {
        marked.insert(place);
      }
    }
    for (const auto& [role, file] : check.pictures) {
      if (const std::string place = bundle.place_of(file);
          !place.empty() && file.ends_with(".json") && role != "record" && !texts.contains(place)) {
        texts[place] = read_file(bundle.folder() / place);
      }
    }
  }
  std::vector<std::string> players;
  std::ranges::transform(report.players, std::back_inserter(players),
                         [](const auto& player) { return player.first; });
  return {{"layers", report.layers}, {"texts", texts}, {"players", players}};
}

/// With no `<` in it, no text can end the script element that holds it.
std::string safe_in_script(std::string_view json) {
  std::string safe;
  safe.reserve(json.size());
  for (const char c : json) {
    if (c == '<') {
      safe += "\\u003c";
    } else {
      safe += c;
    }
  }
  return safe;
}

}  // namespace

std::string format_page(const Report& report, const Bundle& bundle) {
  const std::string data =
      json_text_with(embedded_files(report, bundle), "report", format_report_json(report, bundle));
  std::string page(page_source());
  return page.replace(page.find(data_marker), data_marker.size(), safe_in_script(data));
}

}  // namespace playproof
