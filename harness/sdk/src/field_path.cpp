#include "playproof/detail/field_path.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>

#include <fmt/compile.h>

#include "playproof/color.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

const FieldType& length_type(const FieldType& sequence) {
  using Kind = FieldType::Kind;
  static const FieldType count{.kind = Kind::signed_integer, .size = sizeof(std::int32_t)};
  static const FieldType capacity{.kind = Kind::unsigned_integer, .size = sizeof(std::size_t)};
  return sequence.kind == Kind::list ? count : capacity;
}

std::int64_t parse_bool(std::string_view text) {
  const std::string word = lower_case(text);
  if (word != "true" && word != "false" && word != "1" && word != "0") {
    throw BadInput(fmt::format(FMT_COMPILE("expected true or false, not \"{}\""), text));
  }
  return word == "true" || word == "1" ? 1 : 0;
}

std::int64_t parse_integer(const FieldType& type, std::string_view text) {
  const bool is_signed = type.kind == FieldType::Kind::signed_integer;
  const std::size_t value_bits = std::min<std::size_t>(63, 8 * type.size - (is_signed ? 1 : 0));
  const std::int64_t highest = std::numeric_limits<std::int64_t>::max() >> (63 - value_bits);
  const std::int64_t lowest = is_signed ? -highest - 1 : 0;
  const std::optional<std::int64_t> value = to_integer(text);
  if (!value || *value < lowest || *value > highest) {
    throw BadInput(fmt::format(FMT_COMPILE("expected a whole number from {} to {}, not \"{}\""),
                               lowest, highest, text));
  }
  return *value;
}

std::int64_t parse_enumerator(const FieldType& type, std::string_view text) {
  for (const FieldType::Enumerator& enumerator : type.enumerators) {
    if (same_name(enumerator.name, text)) {
      return enumerator.value;
    }
  }
  if (type.takes_any_name) {
    return value_of_name(text);
  }
  throw BadInput(unknown_name("value", text, names_of(type.enumerators)));
}

Color parse_color(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
  const char* const last = digits.data() + digits.size();
  std::uint32_t hex = 0;
  if ((digits.size() != 6 && digits.size() != 8) ||
      std::from_chars(digits.data(), last, hex, 16).ptr != last) {
    throw BadInput(
        fmt::format(FMT_COMPILE(R"(expected a colour such as "#ffb347", not "{}")"), text));
  }
  return digits.size() == 6 ? rgb(hex) : rgb(hex >> 8U, (hex & 255U) / 255.0);
}

void parse_real(const FieldType& type, std::string_view text, void* data) {
  const std::optional<double> value = to_number(text);
  const bool narrow = type.size == sizeof(float);
  if (!value || (narrow && std::fabs(*value) > std::numeric_limits<float>::max())) {
    throw BadInput(fmt::format(FMT_COMPILE("expected a number, not \"{}\""), text));
  }
  if (narrow) {
    *static_cast<float*>(data) = static_cast<float>(*value);
  } else {
    *static_cast<double*>(data) = *value;
  }
}

}  // namespace

void parse_scalar(const FieldType& type, std::string_view text, void* data) {
  std::int64_t bits = 0;
  switch (type.kind) {
    case FieldType::Kind::real:
      parse_real(type, text, data);
      return;
    case FieldType::Kind::color:
      *static_cast<Color*>(data) = parse_color(text);
      return;
    case FieldType::Kind::boolean:
      bits = parse_bool(text);
      break;
    case FieldType::Kind::enumeration:
      bits = parse_enumerator(type, text);
      break;
    default:
      bits = parse_integer(type, text);
  }
  std::memcpy(data, &bits, type.size);
}

FieldPath::FieldPath(const FieldType& root, std::string_view text)
    : text_(text), root_(&root), type_(&root) {
  for (std::string_view part : split(text, '.')) {
    const std::size_t name_end = std::min(part.find('['), part.size());
    add_name(part.substr(0, name_end));
    part.remove_prefix(name_end);
    while (!part.empty()) {
      const std::size_t close = part.find(']');
      if (!part.starts_with('[') || close == std::string_view::npos) {
        throw BadInput(
            fmt::format(FMT_COMPILE("\"{}\" is not a path such as enemies[2].hp"), text_));
      }
      add_index(part.substr(1, close - 1));
      part.remove_prefix(close + 1);
    }
  }
  if (type_->item != nullptr) {
    throw BadInput(
        fmt::format(FMT_COMPILE(R"("{0}" is a list; use "{0}[0]" or "{0}.length")"), text_));
  }
  if (type_->kind == FieldType::Kind::record) {
    throw BadInput(fmt::format(FMT_COMPILE("\"{}\" is a group of fields; add one of: {}"), text_,
                               join(names_of(type_->members), ", ")));
  }
}

void FieldPath::add_name(std::string_view name) {
  if (type_->item != nullptr) {
    if (!same_name(name, "length")) {
      throw BadInput(fmt::format(
          FMT_COMPILE(R"(in "{}", a list takes an index or "length", not "{}")"), text_, name));
    }
    type_ = &length_type(*type_);
    is_length_ = true;
    return;
  }
  const auto found = std::ranges::find_if(type_->members, [&](const FieldType::Member& member) {
    return same_name(member.name, name);
  });
  if (found == type_->members.end()) {
    throw BadInput(unknown_name("field", name, names_of(type_->members)));
  }
  steps_.push_back({.member = &*found});
  type_ = found->type;
}

void FieldPath::add_index(std::string_view digits) {
  const std::optional<std::int64_t> index = to_integer(digits);
  if (type_->item == nullptr) {
    throw BadInput(
        fmt::format(FMT_COMPILE("in \"{}\", [{}] follows a field that is no list"), text_, digits));
  }
  if (!index || *index < 0) {
    throw BadInput(
        fmt::format(FMT_COMPILE(R"(in "{}", "{}" is not an index from 0)"), text_, digits));
  }
  steps_.push_back({.index = static_cast<std::size_t>(*index)});
  type_ = type_->item;
}

std::optional<Field> FieldPath::find(Field root) const {
  Field field = root;
  for (const Step& step : steps_) {
    if (step.member == nullptr && step.index >= field.length()) {
      return std::nullopt;
    }
    field = step.member != nullptr ? field.member(*step.member) : field.item(step.index);
  }
  if (!is_length_) {
    return field;
  }
  if (field.type().kind == FieldType::Kind::list) {
    return Field(*type_, field.data() + field.type().count_offset);
  }
  return Field(*type_, &field.type().capacity);
}

void FieldPath::assign(void* root, std::string_view text) const {
  if (is_length_) {
    throw BadInput(fmt::format(FMT_COMPILE("\"{}\" is a count, and cannot be set"), text_));
  }
  const Field whole(*root_, root);
  const std::optional<Field> field = find(whole);
  if (!field) {
    throw BadInput(fmt::format(FMT_COMPILE("\"{}\" is past the live entries"), text_));
  }
  try {
    parse_scalar(*type_, text, static_cast<std::byte*>(root) + (field->data() - whole.data()));
  } catch (const BadInput& error) {
    throw BadInput(fmt::format(FMT_COMPILE("{}: {}"), text_, error.what()));
  }
}

}  // namespace playproof
