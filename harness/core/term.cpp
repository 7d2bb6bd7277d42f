#include "core/term.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/detail/program_view.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "core/insight.hpp"
#include "core/snapshot.hpp"
#include "core/tape/format.hpp"

namespace playproof {
namespace {

bool is_numeric(const FieldType& type) {
  return type.kind != FieldType::Kind::color;
}

/// The nearest is sought in all that a snapshot shows, which is more than the game's fields.
BadInput unknown_field(const FieldType& fields, std::string_view name) {
  std::vector<std::string> names = names_of(fields.members);
  for (const std::string_view head : head_names) {
    names.insert(names.end(), std::ranges::count(names, head) == 0 ? 1 : 0, std::string(head));
  }
  return BadInput(unknown_name("field", name, names));
}

}  // namespace

Term::Term(const Instance& game, const std::string& path, bool is_in_tape) : path_(path) {
  const FieldType none;
  const FieldType& fields = program_of(game) != nullptr ? none : given_fields(game).type();
  const std::string word = lower_case(path);
  const std::string first = path.substr(0, path.find_first_of(".["));
  if (is_in_tape && (word == "tick" || word == "hash")) {
    subject_ = word == "tick" ? Subject::tick : Subject::hash;
  } else if (std::ranges::any_of(fields.members, [&](const auto& member) {
               return same_name(member.name, first);
             })) {
    subject_ = Subject::field;
    field_.emplace(fields, path);
  } else {
    find_variable(game, fields);
  }
}

void Term::find_variable(const Instance& game, const FieldType& fields) {
  const std::string word = lower_case(path_);
  const std::string first = path_.substr(0, path_.find_first_of(".["));
  try {
    if (variables_of(game) == nullptr) {
      throw unknown_field(fields, first);
    }
    variable_ = variables_of(game)->find(path_);
    subject_ = Subject::variable;
  } catch (const BadInput& error) {
    if (word == "state" || (word == "score" && program_of(game) == nullptr)) {
      subject_ = word == "state" ? Subject::usual_state : Subject::usual_score;
    } else if (variables_of(game) != nullptr && !fields.members.empty() &&
               std::string_view(error.what()).starts_with("unknown variable")) {
      throw BadInput(fmt::format("{} Nor is it a variable: {}", unknown_field(fields, first).what(),
                                 error.what()));
    } else {
      throw;
    }
  }
}

const FieldType* Term::type() const {
  switch (subject_) {
    case Subject::field:
      return &field_->type();
    case Subject::variable:
      return variable_->type();
    case Subject::tick:
    case Subject::usual_score:
      return &whole_number_type();
    default:
      return nullptr;
  }
}

Reading Term::read(const Instance& game, std::int64_t tick) const {
  using Kind = Reading::Kind;
  switch (subject_) {
    case Subject::field: {
      const std::optional<Field> field = field_->find(given_fields(game));
      if (!field) {
        return {.text = path_ + " is past the live entries"};
      }
      return is_numeric(field->type()) ? Reading{Kind::number, field->number(), &field->type()}
                                       : Reading{.kind = Kind::text, .text = field->text()};
    }
    case Subject::variable:
      return variable_->read();
    case Subject::hash:
      return {.kind = Kind::text, .text = hash_text(snapshot_hash(game, tick))};
    case Subject::usual_state:
      return {.kind = Kind::text, .text = usual_state_of(game)};
    default:
      return {Kind::number, subject_ == Subject::tick ? static_cast<long double>(tick) : 0, type()};
  }
}

std::string text_of(const Reading& reading) {
  using Kind = FieldType::Kind;
  if (reading.kind != Reading::Kind::number) {
    return reading.text;
  }
  if (reading.type->kind == Kind::boolean) {
    return reading.number != 0 ? "true" : "false";
  }
  if (reading.type->kind == Kind::real) {
    return fmt::format("{}", static_cast<double>(reading.number));
  }
  for (const FieldType::Enumerator& enumerator : reading.type->enumerators) {
    if (static_cast<long double>(enumerator.value) == reading.number) {
      return enumerator.name;
    }
  }
  return reading.number < 0 ? fmt::format("{}", static_cast<std::int64_t>(reading.number))
                            : fmt::format("{}", static_cast<std::uint64_t>(reading.number));
}

std::string to_json(const Reading& reading) {
  if (!reading.has_value()) {
    return "null";
  }
  const bool is_quoted = reading.kind == Reading::Kind::text || !std::isfinite(reading.number) ||
                         reading.type->kind == FieldType::Kind::enumeration;
  return is_quoted ? json_string(text_of(reading)) : text_of(reading);
}

}  // namespace playproof
