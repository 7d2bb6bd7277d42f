#include "playproof/typed_text.hpp"

#include <array>

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

constexpr int most_key_parts = 200;

struct Lookalike {
  std::string_view character;
  std::string_view name;
  std::string_view remedy;
};

constexpr auto lookalikes = std::to_array<Lookalike>({
    {"\u201C", "smart quotes", "type plain ones"},
    {"\u201D", "smart quotes", "type plain ones"},
    {"\u201E", "smart quotes", "type plain ones"},
    {"\u2018", "smart quotes", "type plain ones"},
    {"\u2019", "smart quotes", "type plain ones"},
    {"\u00A0", "a no-break space", "type a plain space"},
    {"\u202F", "a no-break space", "type a plain space"},
    {"\u3000", "a wide space", "type a plain space"},
    {"\u200B", "a zero-width space", "remove it"},
    {"\u2026", "an ellipsis", "type three dots"},
    {"\u2013", "a dash", "type a plain minus"},
    {"\u2212", "a typographic minus", "type a plain minus"},
});

}  // namespace

std::string lookalike_clause(std::string_view text) {
  for (const auto& [character, name, remedy] : lookalikes) {
    if (text.find(character) != std::string_view::npos) {
      return fmt::format("; the line has {}: {}", name, remedy);
    }
  }
  return "";
}

std::string lookalike_clause(std::string_view text, int line) {
  const std::vector<std::string_view> lines = split(text, '\n');
  return line >= 1 && line <= std::ssize(lines) ? lookalike_clause(lines[line - 1]) : "";
}

void check_toml_depth(std::string_view text, const std::string& file) {
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    int parts = 1;
    for (std::size_t i = 1; i < line.size() && !trimmed(line).starts_with('#'); ++i) {
      parts += line[i] == '.' && line[i - 1] != '.' ? 1 : 0;
    }
    if (parts > most_key_parts) {
      throw BadInput({file, number}, fmt::format("this line has {} dotted parts; the limit is {}",
                                                 parts, most_key_parts));
    }
  }
}

}  // namespace playproof
