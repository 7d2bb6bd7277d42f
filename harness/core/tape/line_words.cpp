#include "core/tape/line_words.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

constexpr std::size_t longest_word_shown = 60;

/// Pasting from a web page or typing with a Korean input method brings in the two wide spaces.
std::size_t space_at(std::string_view text) {
  for (const std::string_view space : {" ", "\t", "\r", "\u00A0", "\u3000"}) {
    if (text.starts_with(space)) {
      return space.size();
    }
  }
  return 0;
}

/// Moves the quoted text at the head of `line` to `word`.
void take_quoted(std::string_view& line, std::string& word) {
  for (line.remove_prefix(1); !line.starts_with('"'); line.remove_prefix(1)) {
    if (line.empty()) {
      throw BadInput("a quote is opened and never closed");
    }
    if (line.starts_with("\\\"") || line.starts_with("\\\\")) {
      line.remove_prefix(1);
    }
    word += line.front();
  }
  line.remove_prefix(1);
}

void check_encoding(std::string_view line) {
  const bool ascii = std::ranges::all_of(line, [](char c) { return c > 0 && c < 127; });
  if (!ascii && (line.find('\0') != std::string_view::npos || valid_utf8(line) != line)) {
    throw BadInput("this is not UTF-8 text; save the tape as UTF-8");
  }
}

}  // namespace

std::vector<Word> words_of_line(std::string_view line) {
  std::vector<Word> words;
  bool in_word = false;
  while (!line.empty() && line.front() != '#') {
    if (const std::size_t space = space_at(line); space > 0) {
      line.remove_prefix(space);
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) {
      words.emplace_back();
    }
    if (line.front() == '"') {
      take_quoted(line, words.back().text);
      words.back().unquoted.resize(words.back().text.size(), Word::quoted);
    } else {
      words.back().text += line.front();
      words.back().unquoted += line.front();
      line.remove_prefix(1);
    }
  }
  std::ranges::for_each(words, check_encoding, &Word::text);
  return words;
}

BadInput Arguments::misuse(std::string_view cause) const {
  return BadInput(fmt::format("{}; write: {}", cause, usage_));
}

std::string Arguments::word() {
  if (left() == 0) {
    throw misuse("a word is missing");
  }
  std::string text = std::move(words_.back().text);
  words_.pop_back();
  return text;
}

bool Arguments::take(std::string_view keyword) {
  const bool found = left() > 0 && lower_case(words_.back().text) == keyword;
  words_.resize(left() - (found ? 1 : 0));
  return found;
}

double Arguments::number(std::string_view what, double lowest, double highest) {
  const std::string text = word();
  const std::optional<double> value = to_number(text);
  if (!value || *value < lowest || *value > highest) {
    throw BadInput(fmt::format("{} must be a number from {} to {}, not \"{}\"", what, lowest,
                               highest, abbreviated(text, longest_word_shown)));
  }
  return *value;
}

std::int64_t Arguments::integer(std::string_view what, std::int64_t lowest, std::int64_t highest) {
  const std::string text = word();
  const std::optional<std::int64_t> value = to_integer(text);
  if (!value || *value < lowest || *value > highest) {
    throw BadInput(fmt::format("{} must be a whole number from {} to {}, not \"{}\"", what, lowest,
                               highest, abbreviated(text, longest_word_shown)));
  }
  return *value;
}

Duration Arguments::duration() {
  const std::string text = lower_case(word());
  const bool has_unit = text.ends_with('s');
  const bool in_seconds = has_unit || take("s");
  const std::optional<double> amount = to_number(text.substr(0, text.size() - (has_unit ? 1 : 0)));
  if (!amount || *amount < 0) {
    throw BadInput(fmt::format("expected ticks, such as 150, or seconds, such as 2.5s, not \"{}\"",
                               abbreviated(text, longest_word_shown)));
  }
  if (!in_seconds && *amount != std::floor(*amount)) {
    throw BadInput(fmt::format("ticks are whole numbers; did you mean \"{}s\"?", text));
  }
  return {.amount = *amount, .in_seconds = in_seconds};
}

void Arguments::split_word(std::size_t at) {
  if (at > 0 && at < unquoted().size()) {
    Word& rest = words_.back();
    Word first{rest.text.substr(0, at), rest.unquoted.substr(0, at)};
    rest.text.erase(0, at);
    rest.unquoted.erase(0, at);
    words_.push_back(std::move(first));
  }
}

void Arguments::finish() const {
  if (left() > 0) {
    throw misuse(
        fmt::format("unexpected \"{}\"", abbreviated(words_.back().text, longest_word_shown)));
  }
}

}  // namespace playproof
