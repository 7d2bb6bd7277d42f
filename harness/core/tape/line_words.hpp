#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/tape/command.hpp"

namespace playproof {

struct Word {
  static constexpr char quoted = '"';

  std::string text;
  /// The same, with `quoted` for each byte that was in quotes.
  std::string unquoted;
};

/// The words of one line of a tape, without its comment and quotes. Throws BadInput.
std::vector<Word> words_of_line(std::string_view line);

/// Takes a command's arguments from left to right. Each function throws BadInput, showing `usage`
/// where a word is missing or left over.
class Arguments {
 public:
  Arguments(const std::vector<Word>& words, std::string_view usage)
      : words_(words.rbegin(), words.rend()), usage_(usage) {}

  std::size_t left() const { return words_.size(); }
  std::string word();
  /// Takes the next word only if it is this one, in any case.
  bool take(std::string_view keyword);
  double number(std::string_view what, double lowest, double highest);
  std::int64_t integer(std::string_view what, std::int64_t lowest, std::int64_t highest);
  Duration duration();
  /// Of the next word, as for Word; empty at the end.
  std::string_view unquoted() const {
    return words_.empty() ? std::string_view() : words_.back().unquoted;
  }
  /// Makes two of the next word, if this lies within it.
  void split_word(std::size_t at);
  void finish() const;

  BadInput misuse(std::string_view cause) const;

 private:
  /// The next one is the last.
  std::vector<Word> words_;
  std::string_view usage_;
};

}  // namespace playproof
