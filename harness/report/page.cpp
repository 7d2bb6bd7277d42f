#include <map>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "host/json.hpp"
#include "report/formats.hpp"
#include "report/page_source.hpp"

namespace playproof {
namespace {

constexpr std::string_view data_marker = "{data}";
constexpr std::size_t failed_tape_bytes = 16'000;
constexpr std::size_t passed_tape_bytes = 2'000;

/// A long tape keeps its set-up and its end, which is where a failure is.
std::string tape_excerpt(std::string_view tape, std::size_t most_bytes) {
  if (tape.size() <= most_bytes) {
    return std::string(tape);
  }
  std::string_view head = tape.substr(0, most_bytes / 2);
  std::string_view tail = tape.substr(tape.size() - most_bytes / 2);
  head = head.substr(0, head.rfind('\n') + 1);
  tail.remove_prefix(tail.find('\n') + 1);
  return fmt::format("{}# … {} bytes left out; the file has them all …\n{}", head,
                     tape.size() - head.size() - tail.size(), tail);
}

/// A page opened from a file cannot fetch another, so the texts that it shows travel inside it.
Json embedded_texts(const Report& report, const Bundle& bundle) {
  std::map<std::string, std::string> texts;
  for (const CheckResult& check : report.checks) {
    const bool fine = check.status == Status::passed;
    if (const std::string place = bundle.place_of(check.tape);
        !place.empty() && !(fine && texts.contains(place))) {
      texts[place] = tape_excerpt(read_file(bundle.folder() / place),
                                  fine ? passed_tape_bytes : failed_tape_bytes);
    }
    for (const auto& [role, file] : check.pictures) {
      if (const std::string place = bundle.place_of(file);
          !place.empty() && file.ends_with(".json") && role != "record") {
        texts[place] = read_file(bundle.folder() / place);
      }
    }
  }
  return texts;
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
      json_text_with({{"layers", report.layers}, {"texts", embedded_texts(report, bundle)}},
                     "report", format_report_json(report, bundle));
  std::string page(page_source());
  return page.replace(page.find(data_marker), data_marker.size(), safe_in_script(data));
}

}  // namespace playproof
