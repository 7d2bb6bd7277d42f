#include "playproof/error.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include <fmt/compile.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

constexpr std::size_t longest_quoted_name = 60;
constexpr std::size_t most_listed_names = 8;

/// Edits that turn `a` into `b`, where swapping two neighbours counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> two_back(b.size() + 1);
  std::vector<std::size_t> one_back(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_back.swap(one_back);
    one_back.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({one_back[j] + 1, row[j - 1] + 1, one_back[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_back[j - 2] + 1);
      }
    }
  }
  return row.back();
}

/// Lower is nearer. A name that only lacks its ending is nearer than its distance says.
std::size_t remoteness(const std::string& typed, const std::string& known) {
  const std::size_t distance = edit_distance(typed, known);
  const bool shortened = typed.size() >= 3 && known.starts_with(typed);
  return shortened ? std::min<std::size_t>(2 * distance, 3) : 2 * distance;
}

}  // namespace

std::string to_string(const Place& place) {
  std::string text = place.file;
  if (place.line > 0) {
    text += fmt::format(FMT_COMPILE(":{}"), place.line);
  }
  if (place.line > 0 && place.column > 0) {
    text += fmt::format(FMT_COMPILE(":{}"), place.column);
  }
  return text;
}

std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string> known) {
  const std::string shown = abbreviated(name, longest_quoted_name);
  std::string message = fmt::format(FMT_COMPILE("unknown {} \"{}\""), what, shown);
  if (known.empty()) {
    return message + "; there are none";
  }
  const std::string typed = lower_case(shown);
  const auto nearest = std::ranges::min_element(known, {}, [&](const std::string& candidate) {
    return remoteness(typed, lower_case(candidate));
  });
  message += fmt::format(FMT_COMPILE("; did you mean \"{}\"?"), *nearest);
  if (known.size() > 1 && known.size() <= most_listed_names) {
    message += fmt::format(FMT_COMPILE(" (one of: {})"), join(known, ", "));
  }
  return message;
}

}  // namespace playproof
