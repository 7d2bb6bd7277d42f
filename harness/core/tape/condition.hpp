#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace playproof {

class Arguments;

enum class Comparison : std::uint8_t { equal, unequal, less, at_most, greater, at_least, has };
inline constexpr std::array<std::string_view, 7> comparison_signs{
    "==", "!=", "<", "<=", ">", ">=", "has"};

/// PATH OP VALUE, or other conditions joined.
struct Condition {
  enum class Kind : std::uint8_t { comparison, all, any, negation };

  /// For one that has parts, that of the first.
  std::string path;
  Comparison comparison = Comparison::equal;
  std::string value;
  /// The value was in quotes, and so is no path.
  bool is_quoted = false;
  Kind kind = Kind::comparison;
  std::vector<Condition> parts;
};

std::string to_string(const Condition& condition);

/// Takes as many words as belong to it. Spaces around signs and brackets do not matter.
Condition take_condition(Arguments& words);
/// The whole of a text. Both throw BadInput.
Condition parse_condition(std::string_view text);

}  // namespace playproof
