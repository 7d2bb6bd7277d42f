#include "core/tape/condition.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "core/tape/line_words.hpp"

namespace playproof {
namespace {

constexpr std::string_view sign_characters = "=!<>";
constexpr int most_nesting = 32;

/// The `>` of an arrow is none.
std::size_t first_sign_in(std::string_view word) {
  std::size_t at = word.find_first_of(sign_characters);
  while (at != std::string_view::npos && at > 0 && word.substr(at - 1).starts_with("->")) {
    at = word.find_first_of(sign_characters, at + 1);
  }
  return at;
}

class ConditionParser {
 public:
  explicit ConditionParser(Arguments& words) : words_(&words) {}

  /// `and` binds more tightly than `or`.
  Condition joined(Condition::Kind kind) {
    const bool is_any = kind == Condition::Kind::any;
    Condition whole{.kind = kind};
    do {
      whole.parts.push_back(is_any ? joined(Condition::Kind::all) : single());
    } while (take_keyword(is_any ? "or" : "and") || take_sign(is_any ? "||" : "&&"));
    whole.path = whole.parts.front().path;
    return whole.parts.size() == 1 ? std::move(whole.parts.front()) : whole;
  }

 private:
  bool take_sign(std::string_view sign) {
    const bool found = words_->unquoted().starts_with(sign);
    if (found) {
      words_->split_word(sign.size());
      words_->word();
    }
    return found;
  }

  bool take_keyword(std::string_view keyword) {
    const std::string next = lower_case(words_->unquoted());
    if (next.substr(0, next.find('(')) == keyword) {
      words_->split_word(keyword.size());
    }
    return next.starts_with(keyword) && words_->take(keyword);
  }

  Condition single() {
    if (++depth_ > most_nesting) {
      throw BadInput(fmt::format("a condition may nest only {} deep", most_nesting));
    }
    Condition condition;
    if (take_keyword("not")) {
      condition = {.kind = Condition::Kind::negation, .parts = {single()}};
      condition.path = condition.parts.front().path;
    } else if (take_sign("(")) {
      ++open_brackets_;
      condition = joined(Condition::Kind::any);
      if (!take_sign(")")) {
        throw BadInput("a bracket is opened and never closed");
      }
      --open_brackets_;
    } else {
      condition = comparison();
    }
    --depth_;
    return condition;
  }

  Condition comparison() {
    words_->split_word(first_sign_in(words_->unquoted()));
    Condition parsed{.path = words_->word()};
    if (words_->unquoted().find_first_of(sign_characters) == 0) {
      words_->split_word(words_->unquoted().find_first_not_of(sign_characters));
    }
    const std::string sign = words_->word();
    const auto* const found = std::ranges::find(comparison_signs, sign);
    if (found == comparison_signs.end()) {
      throw BadInput(fmt::format("unknown comparison \"{}\"; {}", abbreviated(sign, 60),
                                 sign == "=" ? "did you mean \"==\"?" : "use == != < <= > or >="));
    }
    parsed.comparison = static_cast<Comparison>(found - comparison_signs.begin());
    const std::string_view value = words_->unquoted();
    const std::size_t call = value.find("()");
    const std::size_t bracket = open_brackets_ > 0
                                    ? value.find(')', call == value.find(')') - 1 ? call + 2 : 0)
                                    : value.size();
    parsed.is_quoted = value.starts_with(Word::quoted);
    words_->split_word(std::min({bracket, value.find("&&"), value.find("||")}));
    parsed.value = words_->word();
    return parsed;
  }

  Arguments* words_;
  int depth_ = 0;
  int open_brackets_ = 0;
};

}  // namespace

std::string to_string(const Condition& condition) {
  if (condition.kind == Condition::Kind::comparison) {
    const std::string_view sign = comparison_signs[static_cast<std::size_t>(condition.comparison)];
    return fmt::format("{} {} {}", condition.path, sign, tape_word(condition.value));
  }
  std::vector<std::string> parts;
  parts.reserve(condition.parts.size());
  for (const Condition& part : condition.parts) {
    parts.push_back(part.parts.size() > 1 ? "(" + to_string(part) + ")" : to_string(part));
  }
  return condition.kind == Condition::Kind::negation
             ? "not " + parts.front()
             : join(parts, condition.kind == Condition::Kind::all ? " and " : " or ");
}

Condition take_condition(Arguments& words) {
  return ConditionParser(words).joined(Condition::Kind::any);
}

Condition parse_condition(std::string_view text) {
  std::string line(text);
  std::ranges::replace(line, '\n', ' ');
  Arguments words(words_of_line(line), "PATH OP VALUE, or several with and, or, not and brackets");
  Condition condition = take_condition(words);
  words.finish();
  return condition;
}

}  // namespace playproof
