#include "core/expectation.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "core/insight.hpp"
#include "core/snapshot.hpp"
#include "core/tape/format.hpp"
#include "core/tape/parse.hpp"

namespace playproof {
namespace {

bool compares(long double actual, Comparison comparison, long double wanted) {
  switch (comparison) {
    case Comparison::equal:
      return actual == wanted;
    case Comparison::unequal:
      return actual != wanted;
    case Comparison::less:
      return actual < wanted;
    case Comparison::at_most:
      return actual <= wanted;
    case Comparison::greater:
      return actual > wanted;
    case Comparison::at_least:
    case Comparison::has:
      break;
  }
  return actual >= wanted;
}

Reading text_reading(std::string text) {
  return {.kind = Reading::Kind::text, .text = std::move(text)};
}

Reading number_reading(long double number) {
  return {Reading::Kind::number, number, &whole_number_type()};
}

bool has_order(const Term& term) {
  using Kind = FieldType::Kind;
  const FieldType* type = term.type();
  return type != nullptr &&
         (term.is_variable() || type->kind == Kind::real || type->kind == Kind::signed_integer ||
          type->kind == Kind::unsigned_integer);
}

bool is_text(const Term& term) {
  return term.type() == nullptr || term.type()->kind == FieldType::Kind::color;
}

}  // namespace

Expectation::Expectation(const Instance& game, const Condition& condition, bool is_in_tape)
    : kind_(condition.kind), comparison_(condition.comparison) {
  for (const Condition& part : condition.parts) {
    parts_.emplace_back(game, part, is_in_tape);
  }
  if (!parts_.empty()) {
    return;
  }
  const std::string path = lower_case(condition.path);
  const bool is_of_texts =
      program_of(game) != nullptr && path.substr(0, path.find_first_of(".[")) == "texts";
  if (is_of_texts && path == "texts" && comparison_ == Comparison::has) {
    wanted_ = text_reading(condition.value);
    return;
  }
  if (is_of_texts || (comparison_ == Comparison::has && variables_of(game) == nullptr)) {
    throw BadInput(R"(only a program has texts, and they take: texts has "WORDS")");
  }
  left_.emplace(game, condition.path, is_in_tape);
  choose_value(game, condition, is_in_tape);
  if (comparison_ == Comparison::has ? left_->type() != nullptr
                                     : comparison_ > Comparison::unequal && !has_order(*left_)) {
    throw BadInput(
        comparison_ == Comparison::has
            ? fmt::format(R"({} is no text, as in: texts has "WORDS")", condition.path)
            : fmt::format("{} is not a number; compare it with == or !=", condition.path));
  }
}

Reading Expectation::literal_for_field(const std::string& value) const {
  using Kind = FieldType::Kind;
  const FieldType* type = left_->type();
  if (type == nullptr) {
    return text_reading(left_->is_hash() ? hash_text(parse_hash(value)) : lower_case(value));
  }
  if (type->kind == Kind::signed_integer || type->kind == Kind::unsigned_integer) {
    if (const std::optional<double> number = to_number(value)) {
      return number_reading(*number);
    }
    throw BadInput(fmt::format(R"({} is a number, and "{}" is not)", left_->path(), value));
  }
  // Going through the field's own type makes `== 0.1` hold for a float that was set to 0.1.
  alignas(std::max_align_t) std::array<std::byte, 64> storage{};
  try {
    parse_scalar(*type, value, storage.data());
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", left_->path(), error.what()));
  }
  const Field wanted(*type, storage.data());
  return type->kind == Kind::color ? text_reading(wanted.text()) : number_reading(wanted.number());
}

std::optional<Reading> Expectation::literal_for_variable(const Condition& condition) const {
  if (left_->type() == nullptr) {
    const std::string& value = condition.value;
    if (value.size() >= 2 && value.starts_with('\'') && value.ends_with('\'')) {
      return text_reading(value.substr(1, value.size() - 2));
    }
    return condition.is_quoted ? std::optional(text_reading(value)) : std::nullopt;
  }
  const std::optional<long double> number = number_spelt(*left_->type(), condition.value);
  return number ? std::optional(number_reading(*number)) : std::nullopt;
}

void Expectation::choose_value(const Instance& game, const Condition& condition, bool is_in_tape) {
  const std::string& value = condition.value;
  std::string complaint;
  if (!left_->is_variable()) {
    try {
      wanted_ = literal_for_field(value);
      return;
    } catch (const BadInput& error) {
      complaint = error.what();
    }
  } else if (const std::optional<Reading> literal = literal_for_variable(condition)) {
    wanted_ = *literal;
    return;
  } else if (condition.path == "state" && (value == "play" || value == "quit") &&
             !is_text(*left_)) {
    left_ = Term::usual_state();
    wanted_ = text_reading(value);
    return;
  }
  if (const auto number = variables_of(game) != nullptr && !is_text(*left_)
                              ? variables_of(game)->enumerator(value)
                              : std::nullopt) {
    wanted_ = number_reading(static_cast<long double>(*number));
    return;
  }
  try {
    right_.emplace(game, value, is_in_tape);
  } catch (const BadInput& error) {
    if (left_->is_variable() && is_text(*left_)) {
      wanted_ = text_reading(value);
      return;
    }
    const std::vector<FieldType::Enumerator> none;
    const auto& names = left_->type() != nullptr ? left_->type()->enumerators : none;
    throw BadInput(!complaint.empty() ? complaint
                   : names.empty()
                       ? error.what()
                       : condition.path + ": " + unknown_name("value", value, names_of(names)));
  }
  if (is_text(*left_) != is_text(*right_)) {
    throw BadInput(fmt::format("{} and {} are not both numbers", condition.path, value));
  }
}

bool Expectation::asks_for_texts() const {
  return can_inspect && parts_.empty() && !left_;
}

std::optional<bool> Expectation::compare(const Instance& game, std::int64_t tick) const {
  const auto has_words = [](const std::string& text, const Reading& words) {
    return text.find(words.text) != std::string::npos;
  };
  if (asks_for_texts()) {
    return std::ranges::any_of(program_of(game)->texts(),
                               [&](const std::string& text) { return has_words(text, wanted_); });
  }
  const Reading left = left_->read(game, tick);
  const Reading right = right_ ? right_->read(game, tick) : wanted_;
  if (!left.has_value() || !right.has_value()) {
    return std::nullopt;
  }
  if (left.kind == Reading::Kind::number) {
    return compares(left.number, comparison_, right.number);
  }
  return comparison_ == Comparison::has
             ? has_words(left.text, right)
             : (left.text == right.text) == (comparison_ == Comparison::equal);
}

std::optional<bool> Expectation::judge(const Instance& game, std::int64_t tick) const {
  if (parts_.empty()) {
    return compare(game, tick);
  }
  if (kind_ == Condition::Kind::negation) {
    const std::optional<bool> inner = parts_.front().judge(game, tick);
    return inner ? std::optional(!*inner) : std::nullopt;
  }
  const bool decisive = kind_ == Condition::Kind::any;
  bool is_known = true;
  for (const Expectation& part : parts_) {
    const std::optional<bool> truth = part.judge(game, tick);
    if (truth == decisive) {
      return decisive;
    }
    is_known = is_known && truth.has_value();
  }
  return is_known ? std::optional(!decisive) : std::nullopt;
}

std::vector<const Term*> Expectation::terms() const {
  std::vector<const Term*> all;
  for (const Expectation& part : parts_) {
    std::ranges::for_each(part.terms(), [&](const Term* term) { all.push_back(term); });
  }
  for (const std::optional<Term>* term : {&left_, &right_}) {
    if (term->has_value()) {
      all.push_back(&term->value());
    }
  }
  return all;
}

std::string Expectation::obstacle(const Instance& game) const {
  for (const Term* term : terms()) {
    if (const Reading reading = term->is_variable() ? term->read(game, 0) : Reading();
        reading.kind == Reading::Kind::unreadable) {
      return reading.text;
    }
  }
  return "";
}

std::string Expectation::actual(const Instance& game, std::int64_t tick) const {
  if (asks_for_texts()) {
    return "texts is " + texts_json(*program_of(game));
  }
  std::vector<std::string> clauses;
  const auto add = [&](const std::string& clause) {
    clauses.insert(clauses.end(), std::ranges::count(clauses, clause) == 0 ? 1 : 0, clause);
  };
  for (const Expectation& part : parts_) {
    add(part.actual(game, tick));
  }
  for (const Term* term : parts_.empty() ? terms() : std::vector<const Term*>()) {
    const Reading reading = term->read(game, tick);
    add(reading.has_value() ? fmt::format("{} is {}", term->path(), text_of(reading))
                            : reading.text);
  }
  return join(clauses, " and ");
}

}  // namespace playproof
