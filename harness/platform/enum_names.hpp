#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {

/// How reports spell the values of an enumeration, in its order.
template <class Enum, std::size_t count>
struct EnumNames {
  /// What one is called in a message, such as "status".
  std::string_view what;
  std::array<std::string_view, count> names;

  std::string_view name_of(Enum value) const { return names[static_cast<std::size_t>(value)]; }

  /// Throws BadInput with the nearest valid name.
  Enum named(std::string_view name) const {
    const auto* const found = std::ranges::find(names, lower_case(trimmed(name)));
    if (found == names.end()) {
      throw BadInput(
          unknown_name(what, name, std::vector<std::string>(names.begin(), names.end())));
    }
    return static_cast<Enum>(found - names.begin());
  }
};

}  // namespace playproof
