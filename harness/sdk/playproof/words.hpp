#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Reading and writing the words that people type. Nothing here depends on the locale.
namespace playproof {

/// ASCII letters in lower case; every other byte unchanged.
std::string lower_case(std::string_view text);

/// Whether two names are the same but for case, `_` and `-`: WALK_SPEED, walkSpeed, walk-speed.
bool same_name(std::string_view a, std::string_view b);

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> words, std::string_view separator);

/// At most `most_bytes` of `text`, cut between characters and marked with an ellipsis.
std::string abbreviated(std::string_view text, std::size_t most_bytes);

/// The finite number that the whole of `text` spells, if it spells one.
std::optional<double> to_number(std::string_view text);
std::optional<std::int64_t> to_integer(std::string_view text);

/// The `name` of each item, for `unknown_name`.
template <class Items>
std::vector<std::string> names_of(const Items& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) {
    names.emplace_back(item.name);
  }
  return names;
}

}  // namespace playproof
