#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/tape/command.hpp"

namespace playproof {

/// The words of one line of a tape, without its comment and quotes. Throws BadInput.
std::vector<std::string> words_of_line(std::string_view line);

/// Takes a command's arguments from left to right. Each function throws BadInput, showing `usage`
/// where a word is missing or left over.
class Arguments {
 public:
  Arguments(std::vector<std::string> words, std::string_view usage)
      : words_(std::move(words)), usage_(usage) {}

  std::size_t left() const { return words_.size() - next_; }
  const std::string& word();
  /// Takes the next word only if it is this one, in any case.
  bool take(std::string_view keyword);
  double number(std::string_view what, double lowest, double highest);
  std::int64_t integer(std::string_view what, std::int64_t lowest, std::int64_t highest);
  Duration duration();
  /// PATH OP VALUE, with or without spaces around OP.
  Condition condition();
  void finish() const;

  BadInput misuse(std::string_view cause) const;

 private:
  void split_at_sign(std::size_t index);

  std::vector<std::string> words_;
  std::string_view usage_;
  std::size_t next_ = 0;
};

}  // namespace playproof
