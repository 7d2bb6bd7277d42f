#include "playproof/detail/variables.hpp"

#include <charconv>

#include "playproof/words.hpp"

namespace playproof {

const FieldType& whole_number_type() {
  static const FieldType type =
      laid_out({.kind = FieldType::Kind::signed_integer, .size = sizeof(std::int64_t)});
  return type;
}

std::optional<long double> number_spelt(const FieldType& type, std::string_view text) {
  const std::size_t colon = text.rfind(':');
  for (const FieldType::Enumerator& enumerator : type.enumerators) {
    if (enumerator.name == text.substr(colon == std::string_view::npos ? 0 : colon + 1)) {
      return enumerator.value;
    }
  }
  if (text == "true" || text == "false" || text == "null" || text == "NULL" || text == "nullptr") {
    return text == "true" ? 1 : 0;
  }
  if (text.size() == 3 && text.starts_with('\'') && text.ends_with('\'')) {
    return text[1];
  }
  const bool is_hex = text.starts_with("0x");
  const char* const end = text.data() + text.size();
  std::uint64_t whole = 0;
  const auto [last, error] =
      std::from_chars(text.data() + (is_hex ? 2 : 0), end, whole, is_hex ? 16 : 10);
  if (last == end && error == std::errc()) {
    return whole;
  }
  if (const std::optional<std::int64_t> negative = to_integer(text)) {
    return *negative;
  }
  const std::optional<double> real =
      to_number(text.substr(0, text.size() - (text.ends_with('f') ? 1 : 0)));
  if (real && type.kind == FieldType::Kind::real && type.size == sizeof(float)) {
    return static_cast<float>(*real);
  }
  return real;
}

}  // namespace playproof
